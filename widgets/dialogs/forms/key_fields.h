#pragma once

#include "model/formats/editing/yaml_data.h"

#include <QObject>

#include <functional>

class QFormLayout;
class QLineEdit;

namespace faultmap {

/// Controls for the keys of one entry of a cluster file. A key whose control is left alone stays exactly as written.
class KeyFields : public QObject {
    Q_OBJECT

public:
    struct Choice {
        QString word; ///< As the file spells it.
        QString meaning;
    };

    /// A control's object name is `prefix` and its key's path.
    explicit KeyFields(QObject* parent, QString prefix = {});

    /// Where the controls that follow go.
    void fill(QFormLayout* rows) { m_rows = rows; }
    /// `whenBlank` says what holds if it is left so.
    QLineEdit* addLine(const char* path, const QString& label, const QString& whenBlank = {}, const QString& help = {});
    /// Takes one of the names, or any other text.
    void addName(const char* path, const QString& label, const QStringList& names, const QString& whenBlank,
                 const QString& help = {});
    /// The first is the default.
    void addChoice(const char* path, const QString& label, const std::vector<Choice>& choices);
    void addFlag(const char* path, const QString& label);
    /// For a line that is laid out elsewhere.
    void bindLine(const char* path, const QString& label, QLineEdit* line);

    void load(YamlData entry);
    YamlData entry() const;
    bool isLoading() const { return m_loading; }

signals:
    /// Not while loading.
    void changed();

private:
    struct Field {
        std::string path;
        std::function<QString()> read;
        std::function<void(const QString&)> show;
        QString asLoaded;
    };

    void add(QWidget* control, const QString& label, Field field);
    void tellChange();

    QString m_prefix;
    QFormLayout* m_rows = nullptr;
    std::vector<Field> m_fields;
    YamlData m_loaded;
    bool m_loading = false;
};

} // namespace faultmap
