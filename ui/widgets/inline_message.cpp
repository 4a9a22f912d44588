#include "ui/widgets/inline_message.h"

#include "base/text.h"
#include "ui/widgets/format.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace wp::ui {

InlineMessage::InlineMessage(QWidget* parent)
    : QWidget(parent),
      sign_(new QWidget),
      label_(plainLabel()),
      button_(new QPushButton),
      secondButton_(new QPushButton),
      cross_(new QToolButton)
{
    sign_->setFixedSize(20, 20);
    // A long path has nowhere to wrap, and must not widen the window.
    label_->setMinimumWidth(120);
    button_->setAutoDefault(false);
    secondButton_->setAutoDefault(false);
    cross_->setAutoRaise(true);
    cross_->setIcon(icon(Icon::Close));
    cross_->setText(Tr::tr("Close"));
    cross_->setToolTip(cross_->text());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 7, 8, 7);
    row->setSpacing(8);
    row->addWidget(sign_);
    row->addWidget(label_, 1);
    row->addWidget(button_);
    row->addWidget(secondButton_);
    row->addWidget(cross_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(cross_, &QToolButton::clicked, this, &InlineMessage::clear);
    // A handler may show another message, which replaces it. So each is called as a copy.
    connect(button_, &QPushButton::clicked, this, [this] {
        if (const auto handler = onPressed_)
            handler();
    });
    connect(secondButton_, &QPushButton::clicked, this, [this] {
        if (const auto handler = onSecondPressed_)
            handler();
    });
    connect(label_, &QLabel::linkActivated, this, [this] {
        if (const auto handler = onFollowed_)
            handler();
    });
    cross_->hide();
    hide();
}

void InlineMessage::showMessage(Tone tone, const QString& text, const QString& button, std::function<void()> onPressed)
{
    if (std::exchange(tone_, tone) != tone)
        update();
    onPressed_ = std::move(onPressed);
    text_ = text;
    label_->setTextFormat(Qt::PlainText);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setText(text);
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
    secondButton_->hide();
    setAccessibleName(text);
    setVisible(!text.isEmpty());
}

void InlineMessage::addSecondButton(const QString& label, std::function<void()> onPressed)
{
    onSecondPressed_ = std::move(onPressed);
    secondButton_->setText(label);
    secondButton_->show();
}

void InlineMessage::linkOutput(std::function<void()> onFollowed)
{
    const QString linked = withOutputLink(text_);
    if (linked.isEmpty())
        return;
    onFollowed_ = std::move(onFollowed);
    label_->setTextFormat(Qt::RichText);
    label_->setTextInteractionFlags(Qt::TextBrowserInteraction);
    label_->setText(linked);
}

void InlineMessage::clear()
{
    showMessage(tone_, {});
}

void InlineMessage::setClosable(bool closable)
{
    cross_->setVisible(closable);
}

QString InlineMessage::text() const
{
    return text_;
}

void InlineMessage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor base = palette().color(QPalette::Base);
    painter.setPen(blended(base, toneColor(tone_), 0.55F));
    painter.setBrush(blended(base, toneColor(tone_), 0.12F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    toneIcon(tone_).paint(&painter, sign_->geometry());
}

} // namespace wp::ui
