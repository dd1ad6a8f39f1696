#pragma once

#include <QPointer>
#include <QWidget>

namespace faultmap {

/// The keyboard's way through the window: area by area in reading order, whenever their controls were made.
class FocusAreas : public QObject {
public:
    /// A control belongs to the first area that holds it.
    FocusAreas(QWidget* window, QList<QWidget*> areas);

    void prepend(QWidget* area) { m_areas.prepend(area); }

    /// As Tab does. False if there is nowhere to go.
    bool stepControl(bool forward);
    /// To the main control of the next area that has any.
    void stepArea(bool forward);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    qsizetype areaOf(const QWidget* widget) const;
    QList<QWidget*> controls() const;
    void focus(QWidget* control, bool forward);

    QWidget* m_window;
    QList<QWidget*> m_areas;
    QPointer<QWidget> m_ring;
};

} // namespace faultmap
