#include "model/formats/schedulers/nccl_placement.h"

#include "model/cluster/names.h"

#include <QString>

#include <algorithm>
#include <charconv>

namespace faultmap {
namespace {

constexpr std::string_view ncclInfoMark = " NCCL INFO ";

template <class Number>
std::optional<Number> ncclNumber(std::string_view word, int base = 10)
{
    Number number = 0;
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number, base);
    return error == std::errc() && stop == end && !word.starts_with('-') ? std::optional(number) : std::nullopt;
}

std::string_view takeTrailing(std::string_view& text, std::string_view characters)
{
    const std::string_view taken = text.substr(text.find_last_not_of(characters) + 1);
    text.remove_suffix(taken.size());
    return taken;
}

/// Reads `host:pid:tid [dev]` backwards, and leaves what stands before it.
std::optional<NcclMessage> takeNcclSender(std::string_view& before)
{
    constexpr std::string_view hostCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    if (takeTrailing(before, "]").empty() || takeTrailing(before, "-0123456789").empty() ||
        takeTrailing(before, "[ ").empty() || takeTrailing(before, decimalDigits).empty() ||
        takeTrailing(before, ":").empty())
        return std::nullopt;
    const std::optional<int> process = ncclNumber<int>(takeTrailing(before, decimalDigits));
    if (!process || takeTrailing(before, ":").empty())
        return std::nullopt;
    std::string_view host = takeTrailing(before, hostCharacters);
    host.remove_prefix(std::min(host.find_first_not_of("-_."), host.size()));
    return host.empty() ? std::nullopt : std::optional(NcclMessage{host, *process});
}

/// The word after the word `key`, or nothing.
std::string_view ncclField(std::string_view text, std::string_view key)
{
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const std::size_t end = at + key.size();
        if ((at == 0 || text[at - 1] == ' ') && text.substr(end).starts_with(' '))
            return text.substr(end + 1, text.find(' ', end + 1) - end - 1);
    }
    return {};
}

/// NCCL prints the address as one number: `a01d0`.
std::string pciOfNcclBusId(std::string_view busId)
{
    const std::optional<unsigned long long> id = ncclNumber<unsigned long long>(busId, 16);
    if (!id)
        return {};
    return QString::asprintf("%04llx:%02llx:%02llx.%llx", *id >> 20, (*id >> 12) & 0xff, (*id >> 4) & 0xff, *id & 0xf)
        .toStdString();
}

} // namespace

std::optional<NcclMessage> takeNcclMessage(std::string_view& line)
{
    for (std::size_t mark = line.find(ncclInfoMark); mark != std::string_view::npos; mark = line.find(ncclInfoMark)) {
        std::string_view before = line.substr(0, mark);
        line.remove_prefix(mark + ncclInfoMark.size());
        if (std::optional<NcclMessage> message = takeNcclSender(before)) {
            message->text = line.substr(0, line.find(ncclInfoMark));
            return message;
        }
    }
    line = {};
    return std::nullopt;
}

std::optional<NcclMessage> ncclWarningIn(std::string_view line)
{
    constexpr std::string_view warnMark = " NCCL WARN ";
    const std::size_t mark = line.find(warnMark);
    if (mark == std::string_view::npos)
        return std::nullopt;
    std::string_view before = line.substr(0, line.rfind(']', mark) + 1);
    std::optional<NcclMessage> message = takeNcclSender(before);
    if (message)
        message->text = line.substr(mark + warnMark.size());
    return message;
}

bool isAboutNcclInit(std::string_view text)
{
    return !ncclField(text, "comm").empty() && !ncclField(text, "nvmlDev").empty();
}

std::optional<NcclPlacement> parseNcclPlacement(std::string_view text)
{
    const std::size_t end = text.find("- Init ");
    if (end == std::string_view::npos)
        return std::nullopt;
    text = text.substr(0, end);
    const std::optional<int> rank = ncclNumber<int>(ncclField(text, "rank"));
    const std::optional<int> size = ncclNumber<int>(ncclField(text, "nranks"));
    if (!rank || !size || *rank >= *size)
        return std::nullopt;
    NcclPlacement placement{.rank = *rank,
                            .size = *size,
                            .commId = ncclField(text, "commId"),
                            .pci = pciOfNcclBusId(ncclField(text, "busId")),
                            .index = ncclNumber<int>(ncclField(text, "nvmlDev"))};
    if (const std::string_view colour = ncclField(text, "color"); !colour.empty())
        placement.split.append(ncclField(text, "splitCount")).append("/").append(colour);
    return placement;
}

} // namespace faultmap
