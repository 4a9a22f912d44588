#pragma once

#include <QVariant>
#include <QWidget>

#include <functional>

#include "base/clock.h"

class QBoxLayout;

namespace wp {
class Client;
} // namespace wp

// The controls that settings are edited with. Each shows whatever a file may hold, a ${VARIABLE} included, and
// passes on what it cannot read, so that validation names the fault.
namespace wp::ui {

class Field : public QWidget {
    Q_OBJECT

public:
    explicit Field(Qt::Orientation orientation = Qt::Horizontal);

    /// Never emits edited().
    virtual void setValue(const QVariant& value) = 0;
    /// Invalid when it is empty.
    virtual QVariant value() const = 0;
    /// What an empty field means, or an example.
    virtual void setPlaceholder(const QString& /*text*/) {}
    /// Whether it shows that warning itself.
    virtual bool warnsOf(const QString& /*message*/) const { return false; }
    /// In a list of choices: one that is not available is unticked and disabled, until the next setValue().
    virtual void setAvailable(const QString& /*choice*/, bool /*isAvailable*/) {}
    /// What a screen reader calls the controls that have no text of their own.
    void setName(const QString& name);

signals:
    void edited();
    /// The user has left it, or made a choice.
    void finished();

protected:
    QBoxLayout* box() const { return box_; }
    void choiceMade();

private:
    QBoxLayout* box_;
};

/// Lets the user choose a path, starting from `current`, and calls `chosen` unless they cancel.
using Picker = std::function<void(QWidget* parent, const QString& current, std::function<void(const QString&)> chosen)>;
enum class PathKind { Folder, ExistingFile, AnyFile };
/// The desktop's own picker. It is empty for a service, whose files that cannot show.
Picker nativePicker(const Client& client, PathKind kind);

/// `text` as it must be written so that no variable is read into it.
QString withoutVariables(QString text);

struct Choice {
    QString value;
    QString label;
};

Field* textField(Picker picker = {});
/// Text of several lines.
Field* longTextField();
Field* flagField(const QString& label);
Field* choiceField(const std::vector<Choice>& choices);
/// Tick boxes in a row. With no value, all are ticked.
Field* choiceListField(const std::vector<Choice>& choices);
Field* eventsField();
/// A menu of ticks, for many choices. With none ticked it has no value, and reads `all`.
Field* pickListField(std::vector<Choice> choices, const QString& all);

Field* countField();
/// `usualUnit` is the one in which an empty field is filled in.
Field* millisField(Millis usualUnit = 1s);
Field* bytesField();
Field* countListField();

/// One line for each item. `addLabel` names the button that adds a line.
Field* linesField(const QString& addLabel);
Field* patternsField();
/// Words on one line, separated by commas.
Field* tagsField();
/// A program and its arguments on one line, with quotes around those that hold spaces.
Field* commandField(Picker picker);
/// A QVariantMap, as NAME=value lines.
Field* mapField();

} // namespace wp::ui
