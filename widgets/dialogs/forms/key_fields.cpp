#include "widgets/dialogs/forms/key_fields.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace faultmap {
namespace {

QComboBox* narrowComboBox()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

} // namespace

KeyFields::KeyFields(QObject* parent, QString prefix) : QObject(parent), m_prefix(std::move(prefix)) {}

void KeyFields::add(QWidget* control, const QString& label, Field field)
{
    const QString path = QString::fromStdString(field.path);
    control->setObjectName(m_prefix + path);
    control->setAccessibleName(label);
    control->setToolTip((control->toolTip() + '\n' + tr("In the file: %1").arg(path)).trimmed());
    m_fields.push_back(std::move(field));
}

void KeyFields::tellChange()
{
    if (!m_loading)
        emit changed();
}

void KeyFields::bindLine(const char* path, const QString& label, QLineEdit* line)
{
    line->setMaxLength(std::numeric_limits<int>::max());
    connect(line, &QLineEdit::textChanged, this, &KeyFields::tellChange);
    add(line, label,
        {path, [line] { return line->text(); },
         [line](const QString& text) {
             line->setText(text);
             line->setCursorPosition(0);
         }});
}

QLineEdit* KeyFields::addLine(const char* path, const QString& label, const QString& whenBlank, const QString& help)
{
    auto* line = new QLineEdit;
    line->setPlaceholderText(whenBlank);
    line->setToolTip(help);
    bindLine(path, label, line);
    m_rows->addRow(label, line);
    return line;
}

void KeyFields::addName(const char* path, const QString& label, const QStringList& names, const QString& whenBlank,
                        const QString& help)
{
    QComboBox* box = narrowComboBox();
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr); // It would turn a new name into an old one that starts alike.
    box->addItems(names);
    box->setCurrentIndex(-1);
    box->lineEdit()->setPlaceholderText(whenBlank);
    box->setToolTip(help);
    connect(box, &QComboBox::editTextChanged, this, &KeyFields::tellChange);
    add(box, label,
        {path, [box] { return box->currentText(); }, [box](const QString& text) { box->setEditText(text); }});
    m_rows->addRow(label, box);
}

void KeyFields::addChoice(const char* path, const QString& label, const std::vector<Choice>& choices)
{
    QComboBox* box = narrowComboBox();
    QStringList words;
    for (const Choice& choice : choices) {
        box->addItem(choice.meaning);
        words.append(words.isEmpty() ? QString() : choice.word);
    }
    connect(box, &QComboBox::currentIndexChanged, this, &KeyFields::tellChange);
    add(box, label,
        {path, [box, words] { return words.value(box->currentIndex()); },
         [box, words](const QString& text) {
             box->setCurrentIndex(std::max(0, static_cast<int>(words.indexOf(text.toLower()))));
         }});
    m_rows->addRow(label, box);
}

void KeyFields::addFlag(const char* path, const QString& label)
{
    auto* box = new QCheckBox(label);
    connect(box, &QCheckBox::toggled, this, &KeyFields::tellChange);
    add(box, label,
        {path, [box] { return QString(box->isChecked() ? "true" : ""); },
         [box](const QString& text) {
             box->setChecked(QStringList{"true", "yes", "on"}.contains(text.toLower()));
         }});
    m_rows->addRow(box);
}

void KeyFields::load(YamlData entry)
{
    m_loading = true;
    m_loaded = std::move(entry);
    for (Field& field : m_fields) {
        field.show(QString::fromStdString(m_loaded.at(field.path).joined()));
        field.asLoaded = field.read();
    }
    m_loading = false;
}

YamlData KeyFields::entry() const
{
    YamlData entry = m_loaded;
    for (const Field& field : m_fields)
        if (const QString text = field.read(); text != field.asLoaded)
            entry.putAt(field.path, YamlData::scalar(text.trimmed().toStdString()));
    return entry;
}

} // namespace faultmap
