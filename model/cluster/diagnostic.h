#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace faultmap {

/// A sentence for the user, kept as a pattern with %1..%9 and its arguments so that it can be translated when shown.
class Message {
public:
    Message() = default;
    /// `pattern` must be a string literal. Arguments are text, numbers or other messages.
    template <class... Arguments>
    explicit Message(const char* pattern, const Arguments&... arguments) : m_pattern(pattern)
    {
        (add(arguments), ...);
    }

    using Translator = std::string (*)(const char* pattern);
    /// In English, unless `translate` is given.
    std::string text(Translator translate = nullptr) const;

private:
    void add(std::string_view text) { m_arguments.emplace_back().m_literal = text; }
    void add(const Message& inner) { m_arguments.push_back(inner); }
    template <class Number, std::enable_if_t<std::is_integral_v<Number>, int> = 0>
    void add(Number number)
    {
        add(std::to_string(number));
    }

    const char* m_pattern = nullptr;
    std::string m_literal; ///< The user's own text, where there is no pattern.
    std::vector<Message> m_arguments;
};

/// Line and column count from 1; 0 means that there is none.
struct SourceLocation {
    std::string file;
    int line = 0;
    int column = 0;
};

struct Diagnostic {
    enum class Level {
        Note, ///< Something was guessed or assumed.
        Warning,
        Error,
    };

    Level level = Level::Error;
    SourceLocation where;
    Message message;
};

/// What a reader returns. `value` is absent exactly when there is an error among the diagnostics.
template <class T>
struct Loaded {
    std::optional<T> value;
    std::vector<Diagnostic> diagnostics;
};

/// A value, or why some text does not spell one. The caller knows where the text stood.
template <class T>
class Parsed {
public:
    Parsed(T value) : m_outcome(std::move(value)) {}
    Parsed(Message error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return m_outcome.index() == 0; }
    T& operator*() { return std::get<0>(m_outcome); }
    const T& operator*() const { return std::get<0>(m_outcome); }
    const T* operator->() const { return &std::get<0>(m_outcome); }
    const Message& error() const { return std::get<1>(m_outcome); }

private:
    std::variant<T, Message> m_outcome;
};

} // namespace faultmap
