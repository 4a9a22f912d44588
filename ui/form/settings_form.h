#pragma once

#include "config/document.h"
#include "config/settings.h"
#include "ui/form/field.h"

#include <QFormLayout>

class QLabel;

namespace wp::ui {

/// A ConfigFault, placed within the table that is being edited.
struct FieldFault {
    QString child; ///< the key of the list that its table is in, such as "action"; empty for the table itself
    int index = 0; ///< in that list
    QString key;
    QString message;
    bool isWarning = false;
    bool isOld = false; ///< the file had it before this edit
};
using FieldFaults = std::vector<FieldFault>;

/// Binds fields, in any number of layouts, to the keys of one table. Only a key whose field is edited changes; so
/// variables, inherited values and the values of hidden fields stay as they are written.
class SettingsForm : public QObject {
    Q_OBJECT

public:
    SettingsForm(Section section, QObject* parent) : QObject(parent), section_(section) {}

    Section section() const { return section_; }

    /// Adds a row with the key's hover help. The field's object name is the key. With no label, it spans the row.
    Field* add(QFormLayout* layout, const QString& key, const QString& label, Field* field);
    /// A row also shows only where its key goes with the table's `type`.
    void showWhen(const QStringList& keys, const std::function<bool()>& applies);
    void updateVisibility();
    /// A remark in grey below the key's field; an empty one hides it.
    void setNote(const QString& key, const QString& text);

    void load(const ConfigTable& table, const ConfigTable* defaults = nullptr);
    /// Without the keys that do not go with its type.
    ConfigTable table() const;
    /// Its own, or else the inherited one, or else the default.
    QVariant value(const QString& key) const;
    /// A choice in capitals; a flag as "TRUE" or "FALSE".
    QString word(const QString& key) const;
    bool isInherited(const QString& key) const { return defaults_.entry(key) != nullptr; }
    /// As if the user had entered it, except for wasEdited().
    void set(const QString& key, const QVariant& value);
    bool wasEdited(const QString& key) const { return edited_.contains(key); }

    /// Shows the faults of `child` number `index` below their fields and takes them out of `faults`. Until it is
    /// `strict`, a field that the user has yet to fill in stays quiet.
    void showFaults(FieldFaults& faults, bool strict, const QString& child = {}, int index = 0);
    bool hasField(const QString& key) const;
    /// Null if none shows an error.
    QWidget* firstFaultyField() const;

signals:
    void changed(const QString& key);

private:
    struct Row {
        QString key;
        Field* field;
        QFormLayout* layout;
        QWidget* cell;
        QLabel* note;
        QLabel* error;
        QLabel* warning;
        std::function<bool()> applies;
        bool revealed = false; ///< shown although it does not apply, since it has to be fixed
    };

    QVariant fallback(const QString& key) const;
    void store(const QString& key, QVariant value);
    void storeMap(const QString& key, const QVariantMap& map);

    Section section_;
    std::vector<Row> rows_;
    ConfigTable loaded_;
    ConfigTable table_;
    ConfigTable defaults_;
    QSet<QString> edited_;
};

} // namespace wp::ui
