#pragma once

#include <QWidget>

namespace wp::ui {

/// What the window shows while nothing is configured.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

signals:
    void newWatchWanted();
    void demoWanted();
};

} // namespace wp::ui
