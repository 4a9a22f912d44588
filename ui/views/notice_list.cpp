#include "ui/views/notice_list.h"

#include "base/text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/inline_message.h"
#include "ui/widgets/wording.h"

#include <QVBoxLayout>

namespace wp::ui {
namespace {

/// More would stall the window. Each watch still shows its own.
constexpr size_t maximumNotices = 20;

} // namespace

NoticeList::NoticeList()
{
    auto* content = new QWidget;
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins({});
    column_->setSpacing(5);
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void NoticeList::showNotices(std::vector<Notice> notices, const Subject& shown)
{
    notices.resize(std::min(notices.size(), maximumNotices));
    if (notices == notices_ && shown == shown_)
        return;
    notices_ = std::move(notices);
    shown_ = shown;
    while (banners_.size() < notices_.size())
        column_->addWidget(banners_.emplace_back(new InlineMessage));

    for (size_t place = 0; place < banners_.size(); ++place) {
        if (place >= notices_.size()) {
            banners_[place]->clear();
            continue;
        }
        const Notice& notice = notices_[place];
        QString text = inWindowWords(notice.message);
        if (notice.subject != shown)
            text.prepend(describeSubject(notice.subject) + ": ");
        if (notice.isAcknowledged())
            text += u' ' + filled(Tr::tr("Acknowledged by %1."), notice.alert.acknowledgedBy);
        InlineMessage& banner = *banners_[place];
        banner.showMessage(notice.tone, text, describeFix(notice.fix),
                           [this, notice] { emit fixWanted(notice.subject, notice.fix); });
        banner.linkOutput([this, notice] { emit fixWanted(notice.subject, evidenceFor(notice)); });
        const std::optional<WallTime>& since = notice.alert.raisedAt;
        banner.setToolTip(since ? filled(Tr::tr("Since %1"), formatDateTime(*since)) : QString());
        if (notice.canBeAcknowledged)
            banner.addSecondButton(Tr::tr("Acknowledge"),
                                   [this, notice] { emit acknowledged(notice.subject, notice.alert.kind); });
    }
    setVisible(!notices_.empty());
    fitHeight();
}

void NoticeList::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fitHeight();
}

void NoticeList::fitHeight()
{
    column_->invalidate();
    setFixedHeight(std::clamp(column_->heightForWidth(viewport()->width()), 0, fontMetrics().height() * 14));
}

} // namespace wp::ui
