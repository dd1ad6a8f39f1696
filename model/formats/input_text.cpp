#include "model/formats/input_text.h"

#include "model/formats/input_stream.h"

namespace faultmap {

Loaded<InputText> readInputText(const QString& path, std::size_t limit)
{
    return InputStream(path).readWhole(limit);
}

Loaded<InputText> peekInputText(const QString& path)
{
    return InputStream(path).peek();
}

} // namespace faultmap
