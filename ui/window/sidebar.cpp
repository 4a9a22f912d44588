#include "ui/window/sidebar.h"

#include "base/text.h"
#include "ui/session/notices.h"
#include "ui/views/descriptions.h"
#include "ui/widgets/format.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wp::ui {
namespace {

using SidebarModel = TableModel<Sidebar::Entry>;

using SidebarKind = Sidebar::Entry::Kind;

/// With more watches than this, the tags start folded.
constexpr size_t mostWatchesUnfolded = 20;
/// A click this far from the left edge of a tag hits its arrow.
constexpr int foldArrowReach = 36;

QString sidebarTitle(const Sidebar::Entry& entry)
{
    switch (entry.kind) {
    case SidebarKind::Dashboard:
        return Tr::tr("Dashboard");
    case SidebarKind::History:
        return Tr::tr("History");
    case SidebarKind::Tag:
        return entry.tag.isEmpty() ? Tr::tr("No tag") : printable(entry.tag);
    default:
        return formatName(entry.subject.name);
    }
}

std::string sidebarKey(const Sidebar::Entry& entry)
{
    return std::to_string(static_cast<int>(entry.kind)) + (entry.subject.isGroup ? 'g' : 'w') + toBytes(entry.tag) +
           '\0' + entry.subject.name;
}

/// The `members` that are in no group, then each group over those of them that are its topics.
void addSidebarItems(std::vector<Sidebar::Entry>& entries, const Config& config, const QString& tag,
                     const Subject& members)
{
    for (const WatchConfig& watch : config.watches) {
        if (watch.group.empty() && members.covers(watch))
            entries.push_back({SidebarKind::Item, {watch.name}, tag});
    }
    for (const GroupConfig& group : config.groups) {
        const auto belongs = [&](const std::string& topic) {
            return members.isEverything() || members.among.contains(topic);
        };
        if (std::ranges::any_of(group.topics, belongs))
            entries.push_back({SidebarKind::Item, {group.name, true}, tag});
        for (const std::string& topic : group.topics) {
            if (belongs(topic))
                entries.push_back({SidebarKind::Topic, {topic}, tag});
        }
    }
}

/// The badges of the notices that nobody has acknowledged.
class SidebarBadges {
public:
    explicit SidebarBadges(const std::vector<Notice>& notices)
    {
        for (const Notice& notice : notices) {
            if (notice.isAcknowledged())
                continue;
            add(all_, 1, notice.tone);
            if (notice.subject.isOne())
                add(each_[{notice.subject.name, notice.subject.isGroup}], std::max<int64_t>(notice.files, 1),
                    notice.tone);
            for (const std::string& watch : notice.subject.among)
                add(each_[{watch, false}], 1, notice.tone);
        }
    }

    /// Adds the subject's badge to the entry's. That of everything counts the lines of Needs attention.
    void addTo(Sidebar::Entry& entry, const Subject& subject) const
    {
        const auto found = each_.find({subject.name, subject.isGroup});
        const Badge badge = subject.isEverything() ? all_ : found == each_.end() ? Badge() : found->second;
        entry.alerts += badge.count;
        entry.alertTone = std::max(entry.alertTone, badge.tone);
    }

private:
    struct Badge {
        int64_t count = 0;
        Tone tone = Tone::Plain;
    };

    static void add(Badge& badge, int64_t count, Tone tone)
    {
        badge = {badge.count + count, std::max(badge.tone, tone)};
    }

    Badge all_;
    std::map<std::pair<std::string, bool>, Badge> each_;
};

/// A name over its state, after the state's icon, and before the number of open alerts.
class SidebarDelegate final : public QStyledItemDelegate {
public:
    explicit SidebarDelegate(SidebarModel* model) : QStyledItemDelegate(model), model_(model) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        return {80, model_->at(index).kind >= SidebarKind::Item ? 2 * line + 8 : line + 16};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Sidebar::Entry& entry = model_->at(index);
        const bool isTag = entry.kind == SidebarKind::Tag;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintSelection(*painter, option);

        const int indent = (entry.kind == SidebarKind::Topic ? 16 : 0) + (entry.isUnderTag ? 12 : 0);
        QRect room = option.rect.adjusted(12 + indent, 4, -10, -4);
        const QRect sign(room.left(), room.center().y() - 9, 20, 20);
        if (isTag)
            paintArrow(*painter, sign, entry.isFolded);
        else
            icon(*entry.state.sign, entry.state.tone).paint(painter, sign);
        room.setLeft(room.left() + (isTag ? 22 : 28));
        if (entry.alerts > 0)
            room.setRight(paintBadge(*painter, option, room, entry) - 4);

        const auto write = [&](const QString& text, Tone tone, Qt::Alignment where) {
            painter->setPen(toneColor(tone));
            painter->drawText(room, static_cast<int>(where.toInt()) | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        };
        QFont font = option.font;
        font.setBold(!entry.subject.isWatch());
        painter->setFont(font);
        write(sidebarTitle(entry), Tone::Plain, entry.kind >= SidebarKind::Item ? Qt::AlignTop : Qt::AlignVCenter);
        room.setLeft(room.left() + (isTag ? painter->fontMetrics().horizontalAdvance(sidebarTitle(entry)) + 7 : 0));
        font.setBold(false);
        font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.92);
        painter->setFont(font);
        write(entry.state.text, entry.state.tone, isTag ? Qt::AlignVCenter : Qt::AlignBottom);
        painter->restore();
    }

private:
    static void paintArrow(QPainter& painter, const QRectF& box, bool isFolded)
    {
        const QTransform turn =
            QTransform::fromTranslate(box.center().x() - 1, box.center().y()).rotate(isFolded ? 0 : 90);
        painter.setPen(QPen(toneColor(Tone::Muted), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(turn.map(QPolygonF({{-2, -4}, {2, 0}, {-2, 4}})));
    }

    /// A tint rather than the full highlight, on which the state's colour could not be read.
    static void paintSelection(QPainter& painter, const QStyleOptionViewItem& option)
    {
        if (!option.state.testFlag(QStyle::State_Selected))
            return;
        const QColor highlight = option.palette.color(QPalette::Active, QPalette::Highlight);
        painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(highlight) : QPen(Qt::NoPen));
        painter.setBrush(blended(option.palette.color(QPalette::Base), highlight, 0.2F));
        painter.drawRoundedRect(QRectF(option.rect).adjusted(4.5, 1.5, -4.5, -1.5), 5, 5);
    }

    /// Returns its left edge.
    static int paintBadge(QPainter& painter, const QStyleOptionViewItem& option, const QRect& room,
                          const Sidebar::Entry& entry)
    {
        const QString text = formatCount(entry.alerts);
        const int height = option.fontMetrics.height() + 2;
        const int width = std::max(height, option.fontMetrics.horizontalAdvance(text) + 10);
        const QRect badge(room.right() - width, room.center().y() - height / 2, width, height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toneColor(entry.alertTone));
        painter.drawRoundedRect(badge, height / 2.0, height / 2.0);
        painter.setPen(option.palette.color(QPalette::Base));
        painter.drawText(badge, Qt::AlignCenter, text);
        return badge.left();
    }

    SidebarModel* model_;
};

} // namespace

Sidebar::Sidebar(Session& session) : session_(session)
{
    // The delegate draws the entry itself; this text is for screen readers, tooltips and finding by typing.
    const auto spoken = [](const Entry& entry) {
        return Cell{sidebarTitle(entry) + (entry.state.text.isEmpty() ? QString() : ": " + entry.state.text)};
    };
    model_ = new SidebarModel(sidebarKey, {{{}, 0, spoken}}, this);
    setObjectName("sidebar");
    setAccessibleName(Tr::tr("Watches"));
    setModel(model_);
    setItemDelegate(new SidebarDelegate(model_));
    setVerticalScrollMode(ScrollPerPixel);
    setFrameShape(NoFrame);
    setViewportMargins(0, 4, 0, 0);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(150);
    connect(&session, &Session::configChanged, this, &Sidebar::takeConfig);
    connect(&session, &Session::updated, this, &Sidebar::refresh);
    takeConfig();
    select({});
}

Sidebar::Entry Sidebar::currentEntry() const
{
    return currentIndex().isValid() ? model_->at(currentIndex()) : Entry{SidebarKind::Dashboard};
}

Subject Sidebar::current() const
{
    return currentEntry().subject;
}

QString Sidebar::currentTag() const
{
    const Entry entry = currentEntry();
    return entry.kind == SidebarKind::Tag ? entry.tag : QString();
}

void Sidebar::select(const Subject& subject)
{
    if (subject.isOne() && current() == subject)
        return;
    const auto rowOfSubject = [&] {
        return static_cast<int>(std::ranges::find(model_->rows(), subject, &Entry::subject) - model_->rows().begin());
    };
    const auto listed = std::ranges::find(outline_, subject, &Entry::subject);
    if (rowOfSubject() == model_->rowCount({}) && listed != outline_.end())
        setFolded(listed->tag, false);
    setCurrentIndex(model_->index(rowOfSubject() < model_->rowCount({}) ? rowOfSubject() : 0, 0));
}

bool Sidebar::showsHistory() const
{
    return currentEntry().kind == SidebarKind::History;
}

void Sidebar::selectHistory()
{
    setCurrentIndex(model_->index(1, 0));
}

void Sidebar::currentChanged(const QModelIndex& now, const QModelIndex& before)
{
    QListView::currentChanged(now, before);
    emit chosen(current());
}

void Sidebar::keyPressEvent(QKeyEvent* event)
{
    const Entry entry = currentEntry();
    const bool folds = event->key() == Qt::Key_Left;
    if ((folds || event->key() == Qt::Key_Right) && (entry.kind == SidebarKind::Tag || entry.isUnderTag))
        setFolded(entry.tag, folds);
    else
        QListView::keyPressEvent(event);
}

void Sidebar::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || event->pos().x() > foldArrowReach || !toggleFoldAt(event->pos()))
        QListView::mousePressEvent(event);
}

void Sidebar::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (!toggleFoldAt(event->pos()))
        QListView::mouseDoubleClickEvent(event);
}

bool Sidebar::isFolded(const QString& tag) const
{
    const auto fold = folds_.find(tag);
    return fold != folds_.end() ? fold->second : session_.config().watches.size() > mostWatchesUnfolded;
}

void Sidebar::setFolded(const QString& tag, bool folded)
{
    if (const Entry entry = currentEntry(); folded && entry.isUnderTag && entry.tag == tag) {
        int row = currentIndex().row();
        while (model_->at(model_->index(row, 0)).isUnderTag)
            --row;
        setCurrentIndex(model_->index(row, 0));
    }
    folds_[tag] = folded;
    refresh();
}

bool Sidebar::toggleFoldAt(QPoint point)
{
    const QModelIndex index = indexAt(point);
    if (!index.isValid() || model_->at(index).kind != SidebarKind::Tag)
        return false;
    const Entry entry = model_->at(index);
    setFolded(entry.tag, !entry.isFolded);
    return true;
}

void Sidebar::takeConfig()
{
    const Config& config = session_.config();
    const QStringList tags = config.tags();
    outline_.clear();
    if (tags.isEmpty())
        addSidebarItems(outline_, config, {}, {});
    for (const QString& tag : tags.isEmpty() ? tags : tags + QStringList{QString()}) {
        Subject members;
        for (const WatchConfig& watch : config.watches) {
            if (tag.isEmpty() ? watch.tags.isEmpty() : watch.hasTag(tag))
                members.among.insert(watch.name);
        }
        if (members.among.empty())
            continue;
        outline_.push_back({SidebarKind::Tag, members, tag, {formatCount(std::ssize(members.among)), Tone::Muted}});
        addSidebarItems(outline_, config, tag, members);
    }
    for (Entry& entry : outline_)
        entry.isUnderTag = !tags.isEmpty() && entry.kind != SidebarKind::Tag;
    refresh();
}

void Sidebar::refresh()
{
    const SidebarBadges badges(noticesOf(session_, {}));
    std::vector<Entry> entries{{.kind = SidebarKind::Dashboard, .state = {.sign = Icon::Dashboard}},
                               {.kind = SidebarKind::History, .state = {.sign = Icon::Clock}}};
    badges.addTo(entries.front(), {});
    for (const Entry& listed : outline_) {
        if (listed.kind == SidebarKind::Tag) {
            entries.emplace_back(listed).isFolded = isFolded(listed.tag);
            continue;
        }
        // A folded tag shows the badges of all that it hides.
        if (!entries.back().isFolded)
            entries.emplace_back(listed).state = stateCell(session_, listed.subject);
        badges.addTo(entries.back(), listed.subject);
    }
    if (entries == model_->rows())
        return;
    const Entry before = currentEntry();
    model_->setRows(std::move(entries));
    if (sidebarKey(currentEntry()) != sidebarKey(before))
        select(before.subject);
    else if (current() != before.subject)
        emit chosen(current());
}

} // namespace wp::ui
