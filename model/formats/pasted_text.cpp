#include "model/formats/pasted_text.h"

#include <QByteArray>

#include <array>

namespace faultmap {

std::string withPlainPunctuation(std::string_view text)
{
    constexpr std::array<std::pair<const char*, const char*>, 6> plain{
        {{"\xC2\xA0", " "}, {"‘", "'"}, {"’", "'"}, {"“", "\""}, {"”", "\""}, {"–", "-"}}};
    QByteArray bytes(text.data(), std::ssize(text));
    for (const auto& [fancy, simple] : plain)
        bytes.replace(fancy, simple);
    return bytes.toStdString();
}

} // namespace faultmap
