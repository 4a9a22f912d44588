#include "delivery/actions/append.h"

#include "platform/file_transfer.h"

namespace wp {

Result<ActionOutcome> runAppendStep(const StepCall& call)
{
    const std::string path = expandInPath(call.step.file, call.input.fields);
    if (call.step.format == AppendFormat::Csv)
        WP_TRY(appendDurably(path, eventCsvHeader(), eventCsvRow(call.input.fields), call.limit));
    else
        WP_TRY(appendDurably(path, {}, call.input.json + '\n', call.limit));
    return {};
}

} // namespace wp
