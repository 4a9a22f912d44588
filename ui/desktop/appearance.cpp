#include "ui/desktop/appearance.h"

#include "ui/widgets/tone.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace wp::ui {
namespace {

constexpr const char* appearanceProperty = "appearance";

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& highlight)
{
    // The Fusion style lightens buttons, and dark ones most.
    QPalette palette(window.lightness() < text.lightness() ? blended(window, base, 0.15F) : window, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blended(window, text, 0.38F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    palette.setColor(QPalette::AlternateBase, blended(base, text, 0.035F));
    palette.setColor(QPalette::PlaceholderText, blended(base, text, 0.55F));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, blended(highlight, text, 0.3F));
    return palette;
}

class AdjustedFusion final : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const QColor base = option->palette.color(QPalette::Base);
        const QColor text = option->palette.color(QPalette::Text);
        const bool isTickBox = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
        if (!isTickBox || base.lightness() > text.lightness())
            return;
        painter->save();
        painter->setPen(blended(base, text, 0.4F));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

} // namespace

void adjustStyle()
{
    if (QApplication::style()->name() == u"fusion")
        QApplication::setStyle(new AdjustedFusion("fusion"));
}

void setAppearance(Appearance wanted)
{
    if (wanted == appearance())
        return;
    qApp->setProperty(appearanceProperty, static_cast<int>(wanted));
    if (wanted == Appearance::Light)
        QApplication::setPalette(paletteOf(QRgb{0xf1f2f4}, QRgb{0xffffff}, QRgb{0x1c1f23}, QRgb{0x2577cf}));
    else if (wanted == Appearance::Dark)
        QApplication::setPalette(paletteOf(QRgb{0x2f3237}, QRgb{0x212327}, QRgb{0xe6e8eb}, QRgb{0x2f74c0}));
    else
        QApplication::setPalette(QPalette());
}

Appearance appearance()
{
    return static_cast<Appearance>(qApp->property(appearanceProperty).toInt());
}

} // namespace wp::ui
