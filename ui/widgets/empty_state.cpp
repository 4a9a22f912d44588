#include "ui/widgets/empty_state.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/format.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace wp::ui {

EmptyState::EmptyState()
    : text_(plainLabel({}, nullptr, Tone::Muted)), button_(makeButton({"emptyAction"}, [this] {
          // As a copy, since the handler may make another offer.
          if (const auto handler = onPressed_)
              handler();
      }))
{
    text_->setAlignment(Qt::AlignCenter);
    button_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 0, 24, 0);
    column->setSpacing(10);
    column->addStretch();
    column->addWidget(text_);
    column->addWidget(button_, 0, Qt::AlignHCenter);
    column->addStretch();
}

void EmptyState::cover(QAbstractItemView& view)
{
    auto* whole = new QVBoxLayout(view.viewport());
    whole->setContentsMargins({});
    whole->setSizeConstraint(QLayout::SetNoConstraint);
    whole->addWidget(this);

    const QAbstractItemModel* model = view.model();
    const auto follow = [this, model] { setVisible(model->rowCount() == 0); };
    connect(model, &QAbstractItemModel::rowsInserted, this, follow);
    connect(model, &QAbstractItemModel::rowsRemoved, this, follow);
    connect(model, &QAbstractItemModel::modelReset, this, follow);
    follow();
}

void EmptyState::offer(const QString& text, const QString& button, std::function<void()> onPressed)
{
    onPressed_ = std::move(onPressed);
    text_->setText(text);
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
}

QPoint EmptyState::belowButton() const
{
    return button_->mapToGlobal(button_->rect().bottomLeft());
}

} // namespace wp::ui
