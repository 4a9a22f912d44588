#include "ui/editor/key_preview.h"

#include "base/text.h"
#include "client/all_calls.h"
#include "config/pattern.h"
#include "ui/widgets/format.h"
#include "ui/widgets/table_view.h"

#include <QVBoxLayout>

namespace wp::ui {
namespace {

constexpr size_t namesOfEachTopic = 3;

/// Blocks. A topic that cannot be looked at has none; its own editor says why.
std::vector<std::string> samplePathsOf(const EditedWatch& topic, Client& client, Errand& errand)
{
    std::vector<std::string> paths;
    const auto take = [&paths](const std::string& path) {
        if (paths.size() < namesOfEachTopic && std::ranges::count(paths, path) == 0)
            paths.push_back(path);
    };
    const auto events = client.ask(call::ListEvents{topic.name, {}, {}, namesOfEachTopic}, errand);
    for (const Record& event : events.value_or(std::vector<Record>()))
        take(event.path);
    if (!paths.empty())
        return paths;

    const SampleMatch folder = client.ask(call::PreviewFolder{topic.table, true}, errand).value_or(SampleMatch());
    for (const SampledFile& file : folder.shown) {
        if (file.rejection.isEmpty())
            take(file.path);
    }
    return paths;
}

} // namespace

KeyPreview::KeyPreview(ConfigStore& store) : store_(store)
{
    const auto keyCell = [](const Sample& sample) {
        return sample.key.empty() ? Cell{Tr::tr("No key"), Tone::Warning, Icon::Warning} : Cell{formatName(sample.key)};
    };
    const auto fileCell = [](const Sample& sample) {
        return Cell{.text = formatName(sample.path), .hint = formatName(sample.topic) + ": " + formatName(sample.path)};
    };
    model_ = new TableModel<Sample>([](const Sample& sample) { return sample.topic + '/' + sample.path; },
                                    {{Tr::tr("File"), 0, fileCell}, {Tr::tr("Key"), 16, keyCell}}, nullptr);
    table_ = new TableView("keyPreview", Tr::tr("Preview"), model_);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTextElideMode(Qt::ElideMiddle);
    table_->setFixedHeight(fontMetrics().height() * 8);
    (new QVBoxLayout(this))->addWidget(table_);
    layout()->setContentsMargins({});
    hide();
}

void KeyPreview::showGroup(const GroupConfig& group)
{
    const bool hasLooked = !isHidden() && group.topics == group_.topics;
    group_ = group;
    setVisible(group.mode == GroupMode::Batch && !group.batchKey.isEmpty());
    showKeys();
    if (isHidden() || hasLooked)
        return;

    std::vector<EditedWatch> unseen;
    for (const std::string& name : group.topics) {
        if (std::optional<EditedWatch> topic = store_.watch(name); topic && !paths_.contains(name))
            unseen.push_back(std::move(*topic));
    }
    table_->setPlaceholder(Tr::tr("Looking…"));
    look_.run(
        [client = store_.client().shared_from_this(), unseen](Errand& errand) {
            decltype(paths_) found;
            for (const EditedWatch& topic : unseen)
                found[topic.name] = samplePathsOf(topic, *client, errand);
            return found;
        },
        [this](decltype(paths_) found) {
            paths_.merge(found);
            table_->setPlaceholder(Tr::tr("The topics have no file to try the key on."));
            showKeys();
        });
}

void KeyPreview::showKeys()
{
    const BatchKey key(group_.batchKey, group_.batchKeyFrom);
    // One name of each topic comes first, since it is between topics that the keys must agree.
    std::vector<Sample> samples;
    for (size_t place = 0; place < namesOfEachTopic; ++place) {
        for (const std::string& topic : group_.topics) {
            if (const auto paths = paths_.find(topic); paths != paths_.end() && place < paths->second.size())
                samples.push_back({topic, paths->second[place], key.of(paths->second[place])});
        }
    }
    model_->setRows(std::move(samples));
}

} // namespace wp::ui
