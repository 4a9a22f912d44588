#pragma once

#include "ui/widgets/tone.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;
class QToolButton;

namespace wp::ui {

/// A coloured banner with plain, selectable text. It is hidden until it has something to say.
class InlineMessage : public QWidget {
    Q_OBJECT

public:
    explicit InlineMessage(QWidget* parent = nullptr);

    /// Shows the banner; an empty `text` hides it. With a `button`, pressing that calls `onPressed`.
    void showMessage(Tone tone, const QString& text, const QString& button = {}, std::function<void()> onPressed = {});
    /// For the message on show; the next one has none.
    void addSecondButton(const QString& label, std::function<void()> onPressed);
    /// Makes a link of "See its output.", if the message on show has that sentence.
    void linkOutput(std::function<void()> onFollowed);
    void clear();
    /// Adds a cross that clears it.
    void setClosable(bool closable);

    QString text() const;
    Tone tone() const { return tone_; }
    QPushButton* button() const { return button_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Info;
    QString text_;
    QWidget* sign_;
    QLabel* label_;
    QPushButton* button_;
    QPushButton* secondButton_;
    QToolButton* cross_;
    std::function<void()> onSecondPressed_;
    std::function<void()> onPressed_;
    std::function<void()> onFollowed_;
};

} // namespace wp::ui
