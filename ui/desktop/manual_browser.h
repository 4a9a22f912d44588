#pragma once

#include <QTextBrowser>

namespace wp::ui {

/// Shows the manual's Markdown pages from the resources, and follows their links.
class ManualBrowser : public QTextBrowser {
    Q_OBJECT

public:
    ManualBrowser();

    /// As a link names it: "alerts.md#deadlines".
    void turnTo(const QString& page);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    void typeset();
};

} // namespace wp::ui
