#pragma once

#include "config/config.h"

#include <QWidget>

class QPlainTextEdit;

namespace wp::ui {

/// Everything about one event as text that can be copied, beside the output of its command.
class EventDetails : public QWidget {
    Q_OBJECT

public:
    EventDetails();

    void showRecord(const WatchConfig& watch, const Record& event);

private:
    QPlainTextEdit* facts_;
    QPlainTextEdit* output_;
};

} // namespace wp::ui
