#include "ui/views/attention_list.h"

#include "base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"
#include "ui/widgets/wording.h"

#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

#include <span>

namespace wp::ui {
namespace {

constexpr int attentionGap = 10;

int attentionLineHeight(const QWidget& widget)
{
    return widget.fontMetrics().height() + 12;
}

QFont boldFontOf(const QWidget& widget)
{
    QFont font = widget.font();
    font.setBold(true);
    return font;
}

/// In its largest unit alone.
QString describeAge(Nanos age)
{
    if (age < 2min)
        return Tr::tr("just now");
    return describeDuration(age < 2h ? std::chrono::floor<std::chrono::minutes>(age)
                                     : std::chrono::floor<std::chrono::hours>(age));
}

Icon signOfNotice(const Notice& notice)
{
    if (notice.isAcknowledged())
        return Icon::Info;
    switch (notice.alert.kind) {
    case AlertKind::Late:
    case AlertKind::DueSoon:
        return Icon::Clock;
    case AlertKind::UnusualFile:
    case AlertKind::DeletionsHeld:
        return Icon::Pause;
    default:
        return notice.tone == Tone::Error ? Icon::Error : Icon::Warning;
    }
}

/// The first click of two may bring another problem under the pointer, which the second must not hit.
class SingleClickButton final : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

QString hintOfNotice(const Notice& notice)
{
    QStringList lines{inWindowWords(notice.message)};
    if (!notice.subject.among.empty())
        lines += namesOf(notice.subject).join(", ");
    if (notice.alert.raisedAt)
        lines += filled(Tr::tr("Since %1"), formatDateTime(*notice.alert.raisedAt));
    return lines.join("\n\n");
}

} // namespace

AttentionLine::AttentionLine()
    : fixButton(new SingleClickButton), acknowledgeButton(new SingleClickButton(Tr::tr("Acknowledge")))
{
    setFixedHeight(attentionLineHeight(*this));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    acknowledgeButton->setToolTip(Tr::tr("Says that you have seen it. It stays on the list until it is fixed."));
    for (QPushButton* button : {fixButton, acknowledgeButton}) {
        button->setFixedHeight(height() - 4);
        button->setCursor(Qt::ArrowCursor);
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
    }
    QHBoxLayout* row = makeRow({nullptr, fixButton, acknowledgeButton});
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(4);
    setLayout(row);
}

bool AttentionLine::setNotice(const Notice& notice, WallTime now)
{
    QString age = notice.alert.raisedAt ? describeAge(now - *notice.alert.raisedAt) : QString();
    if (notice == notice_ && age == age_)
        return false;
    notice_ = notice;
    name_ = describeSubject(notice.subject);
    age_ = std::move(age);
    message_ = printable(withoutOutputHint(inWindowWords(notice.message)).simplified());
    link_ = withOutputLink(notice.message).isEmpty() ? QString() : Tr::tr("See its output.");
    setAccessibleName(name_ + ": " + message_);
    setToolTip(plainToolTip(hintOfNotice(notice)));
    fixButton->setText(describeFix(notice.fix));
    fixButton->setAccessibleDescription(name_);
    acknowledgeButton->setAccessibleDescription(name_);
    acknowledgeButton->setVisible(notice.canBeAcknowledged);
    update();
    return true;
}

AttentionLine::Widths AttentionLine::neededWidths() const
{
    return {QFontMetrics(boldFontOf(*this)).horizontalAdvance(name_) + 1, fontMetrics().horizontalAdvance(age_) + 1,
            fixButton->sizeHint().width() + 6, acknowledgeButton->sizeHint().width() + 6};
}

void AttentionLine::setWidths(const Widths& widths)
{
    widths_ = widths;
    fixButton->setFixedWidth(widths.fix);
    acknowledgeButton->setFixedWidth(widths.acknowledge);
    update();
}

void AttentionLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const bool isSeen = notice_.isAcknowledged();
    const Tone tone = isSeen ? Tone::Muted : notice_.tone;
    const QColor paper = palette().color(QPalette::Base);
    painter.fillRect(rect(), blended(paper, toneColor(tone), (isSeen ? 0.0F : 0.08F) + (underMouse() ? 0.06F : 0.0F)));
    painter.fillRect(0, 0, 3, height(), blended(paper, toneColor(tone), isSeen ? 0.3F : 1.0F));
    if (y() > 0)
        painter.fillRect(0, 0, width(), 1, blended(paper, toneColor(Tone::Plain), 0.1F));
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Highlight));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    const int side = fontMetrics().height() + 2;
    ui::icon(signOfNotice(notice_), tone).paint(&painter, {attentionGap, (height() - side) / 2, side, side});

    const auto write = [&](const QString& text, int left, int right, Tone ink,
                           Qt::AlignmentFlag where = Qt::AlignLeft) {
        painter.setPen(toneColor(ink));
        painter.drawText(QRect(left, 0, right - left, height()), static_cast<int>((where | Qt::AlignVCenter).toInt()),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, right - left));
    };
    const int nameLeft = side + attentionGap + 7;
    const int nameRight = nameLeft + std::min(widths_.name, width() / 5);
    const int ageRight = fixButton->x() - attentionGap;
    const int ageLeft = ageRight - widths_.age;
    const int messageLeft = nameRight + attentionGap;
    // The whole line leads to the output, so the link gives way where it would leave too little of the message.
    int linkWidth = link_.isEmpty() ? 0 : fontMetrics().horizontalAdvance(link_) + attentionGap;
    if (ageLeft - messageLeft - linkWidth < fontMetrics().horizontalAdvance(u'0') * 32)
        linkWidth = 0;
    const int messageRight =
        std::min(messageLeft + fontMetrics().horizontalAdvance(message_) + 2, ageLeft - attentionGap - linkWidth);
    write(message_, messageLeft, messageRight, isSeen ? Tone::Muted : Tone::Plain);
    write(age_, ageLeft, ageRight, Tone::Muted, Qt::AlignRight);
    if (isSeen)
        write("✓ " + printable(notice_.alert.acknowledgedBy), fixButton->geometry().right() + attentionGap, width() - 4,
              Tone::Muted);
    QFont underlined = font();
    underlined.setUnderline(true);
    painter.setFont(underlined);
    write(linkWidth > 0 ? link_ : QString(), messageRight + attentionGap / 2, ageLeft, Tone::Info);
    painter.setFont(boldFontOf(*this));
    // The number of several watches matters more than their names.
    const bool isCut = painter.fontMetrics().horizontalAdvance(name_) > nameRight - nameLeft;
    write(isCut && !notice_.subject.among.empty() ? filled(Tr::tr("%1 watches"), notice_.subject.among.size()) : name_,
          nameLeft, nameRight, isSeen ? Tone::Muted : Tone::Plain);
}

AttentionList::AttentionList()
{
    auto* content = new QWidget;
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    setObjectName("attention");
    setAccessibleName(Tr::tr("Needs attention"));
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void AttentionList::showNotices(const std::vector<Notice>& notices)
{
    const size_t count = std::min(notices.size(), mostLines);
    bool hasChanged = std::exchange(shownLines_, count) != count;
    while (lines_.size() < count)
        addLine();
    const WallTime now = systemClock().wallNow();
    for (size_t place = 0; place < count; ++place)
        hasChanged = lines_[place]->setNotice(notices[place], now) || hasChanged;
    if (!hasChanged)
        return;
    for (size_t place = 0; place < lines_.size(); ++place)
        lines_[place]->setVisible(place < count);
    alignLines();
    fitHeight();
    setVisible(count > 0);
}

void AttentionList::setHeightLimit(int limit)
{
    heightLimit_ = limit;
    fitHeight();
}

void AttentionList::addLine()
{
    QWidget* previous = lines_.empty() ? static_cast<QWidget*>(this) : lines_.back()->acknowledgeButton;
    AttentionLine* line = lines_.emplace_back(new AttentionLine);
    column_->addWidget(line);
    // The list takes the focus just long enough to give its lines their place in the order of the Tab key.
    setFocusPolicy(Qt::TabFocus);
    for (QWidget* next : std::initializer_list<QWidget*>{line, line->fixButton, line->acknowledgeButton})
        setTabOrder(std::exchange(previous, next), next);
    setFocusPolicy(Qt::NoFocus);

    // Each takes a copy, since what it sets off may give the line another notice.
    connect(line, &QAbstractButton::clicked, this, [this, line] {
        const Notice notice = line->notice();
        emit fixWanted(notice.subject, evidenceFor(notice));
    });
    connect(line->fixButton, &QAbstractButton::clicked, this, [this, line] {
        const Notice notice = line->notice();
        emit fixWanted(notice.subject, notice.fix);
    });
    connect(line->acknowledgeButton, &QAbstractButton::clicked, this, [this, line] {
        const Notice notice = line->notice();
        emit acknowledged(notice.subject, notice.alert.kind);
    });
}

void AttentionList::alignLines()
{
    const std::span shown = std::span(lines_).first(shownLines_);
    AttentionLine::Widths widest;
    for (const AttentionLine* line : shown) {
        const AttentionLine::Widths needed = line->neededWidths();
        widest = {std::max(widest.name, needed.name), std::max(widest.age, needed.age),
                  std::max(widest.fix, needed.fix), needed.acknowledge};
    }
    for (AttentionLine* line : shown)
        line->setWidths(widest);
}

void AttentionList::fitHeight()
{
    const int line = attentionLineHeight(*this);
    verticalScrollBar()->setSingleStep(line);
    setFixedHeight(std::min(static_cast<int>(shownLines_), std::max(heightLimit_ / line, 3)) * line + 2 * frameWidth());
}

} // namespace wp::ui
