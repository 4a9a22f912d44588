#include "ui/desktop/manual_browser.h"

#include "base/text.h"
#include "ui/widgets/tone.h"

#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>
#include <QUrl>

namespace wp::ui {
namespace {

/// Markdown has no anchors of its own. Links name a heading by its words, in lower case and joined by hyphens.
QString anchorOfHeading(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void typesetBlock(const QTextBlock& block, const QPalette& palette)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 18);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOfHeading(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(blended(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.06F));
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

void typesetTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);

    for (int place = 0; place < table.rows() * table.columns(); ++place) {
        QTextTableCell cell = table.cellAt(place / table.columns(), place % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(blended(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.2F));
        cell.setFormat(ruled);
    }
}

} // namespace

ManualBrowser::ManualBrowser()
{
    setObjectName("manualText");
    setAccessibleName(Tr::tr("Manual"));
    setOpenExternalLinks(true);
    document()->setDocumentMargin(16);
    // Going back does not pass through doSetSource().
    connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::typeset);
}

void ManualBrowser::turnTo(const QString& page)
{
    setSource(QUrl("qrc:/docs/" + page));
}

QVariant ManualBrowser::loadResource(int type, const QUrl& name)
{
    if (type == QTextDocument::MarkdownResource && name.path().endsWith(".png"))
        return filled("![picture](%1)", name.toString());

    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    // A picture would otherwise keep its size, and the page would scroll sideways.
    const QImage picture = QImage::fromData(resource.toByteArray());
    const int room = qRound((width() - 56) * devicePixelRatio());
    QImage fitted =
        picture.scaledToWidth(std::min(room, qRound(picture.width() * devicePixelRatio())), Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    return fitted;
}

void ManualBrowser::doSetSource(const QUrl& name, QTextDocument::ResourceType /*type*/)
{
    QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
    if (name.hasFragment())
        scrollToAnchor(name.fragment());
}

void ManualBrowser::typeset()
{
    QTextCursor whole(document());
    whole.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        typesetBlock(block, palette());
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table, palette());
    }
    whole.endEditBlock();
}

} // namespace wp::ui
