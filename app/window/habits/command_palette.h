#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace faultmap {

/// A list of what the menus can do, with the keys, that narrows as one types. Enter runs the chosen entry.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    enum class Lists : std::uint8_t {
        Commands,
        Keys, ///< Only what has a key, and also the keys that are in no menu.
    };

    /// Deletes itself when closed.
    CommandPalette(const QMenuBar& menus, Lists lists, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCommands(const QList<QAction*>& actions, const QString& place, Lists lists);
    void addOtherKeys();
    void addRow(const QString& name, const QString& place, const QString& keys, QAction* action = nullptr);
    void narrow();
    void runChosen();

    QLineEdit* m_sought;
    QTreeWidget* m_rows;
    std::vector<QPointer<QAction>> m_actions; ///< By row.
};

} // namespace faultmap
