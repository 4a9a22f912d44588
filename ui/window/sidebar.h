#pragma once

#include "ui/session/session.h"
#include "ui/widgets/table_model.h"

#include <QListView>

namespace wp::ui {

/// The dashboard and the history, then the watches, then each group over its topics; each with its state. Where
/// watches have tags, each tag heads those that have it, and folds.
class Sidebar : public QListView {
    Q_OBJECT

public:
    struct Entry {
        enum class Kind { Dashboard, History, Tag, Item, Topic };

        Kind kind = Kind::Item;
        Subject subject; ///< of a tag: its watches
        QString tag;     ///< the one that it is, or stands under; empty for the watches that have none
        Cell state;
        int64_t alerts = 0; ///< with each failed or held file counted
        Tone alertTone = Tone::Plain;
        bool isUnderTag = false;
        bool isFolded = false;

        bool operator==(const Entry&) const = default;
    };

    explicit Sidebar(Session& session);

    Subject current() const;
    /// Empty unless a tag is chosen.
    QString currentTag() const;
    /// Unfolds a tag if need be, and falls back on the dashboard.
    void select(const Subject& subject);
    bool showsHistory() const;
    void selectHistory();

signals:
    void chosen(const wp::Subject& subject);

protected:
    void currentChanged(const QModelIndex& now, const QModelIndex& before) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Entry currentEntry() const;
    bool isFolded(const QString& tag) const;
    void setFolded(const QString& tag, bool folded);
    /// Returns whether a tag is there.
    bool toggleFoldAt(QPoint point);
    void takeConfig();
    void refresh();

    Session& session_;
    TableModel<Entry>* model_;
    std::vector<Entry> outline_;    ///< every entry below the history, with no figures
    std::map<QString, bool> folds_; ///< what the operator has folded or unfolded
};

} // namespace wp::ui
