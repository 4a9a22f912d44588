#pragma once

#include "ui/session/notices.h"

#include <QAbstractButton>
#include <QScrollArea>

class QPushButton;
class QVBoxLayout;

namespace wp::ui {

/// One problem in one line: whose it is, what is wrong, its age and its buttons. The line itself leads to the evidence.
class AttentionLine : public QAbstractButton {
    Q_OBJECT

public:
    /// What the lines of a list have in common, so that their parts stand in columns.
    struct Widths {
        int name = 0;
        int age = 0;
        int fix = 0;
        int acknowledge = 0;
    };

    AttentionLine();

    const Notice& notice() const { return notice_; }
    /// Returns whether the line has changed.
    bool setNotice(const Notice& notice, WallTime now);
    Widths neededWidths() const;
    void setWidths(const Widths& widths);

    QPushButton* const fixButton;
    QPushButton* const acknowledgeButton;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Notice notice_;
    QString name_;
    QString message_;
    QString link_; ///< follows the message
    QString age_;
    Widths widths_;
};

/// The open problems of many watches, a line each. It is as high as they need, up to a limit, and hidden with none.
class AttentionList : public QScrollArea {
    Q_OBJECT

public:
    /// More would stall the window. Each watch still shows its own.
    static constexpr size_t mostLines = 50;

    AttentionList();

    void showNotices(const std::vector<Notice>& notices);
    /// It shows only whole lines.
    void setHeightLimit(int limit);

signals:
    void fixWanted(const wp::Subject& subject, wp::ui::Fix fix);
    void acknowledged(const wp::Subject& subject, wp::AlertKind kind);

private:
    void addLine();
    void alignLines();
    void fitHeight();

    QVBoxLayout* column_;
    std::vector<AttentionLine*> lines_;
    size_t shownLines_ = 0;
    int heightLimit_ = QWIDGETSIZE_MAX;
};

} // namespace wp::ui
