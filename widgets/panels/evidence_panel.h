#pragma once

#include "model/formats/excerpt.h"
#include "widgets/canvas/latest_task.h"
#include "widgets/panels/linked_text.h"

class QPlainTextEdit;

namespace faultmap {

/// The lines of a file around one piece of evidence. They are read on a worker.
class EvidencePanel : public QWidget {
    Q_OBJECT

public:
    explicit EvidencePanel(QWidget* parent = nullptr);

    /// When the readings were taken from their files; not valid if that is unknown.
    void setReadAt(const QDateTime& time) { m_readAt = time; }
    void showPlace(const SourceLocation& where);
    bool isBusy() const { return m_reading.isPending(); }

signals:
    void closeRequested();

private:
    void showExcerpt(const Parsed<Excerpt>& excerpt);
    void showTitle(const QString& remark, Look look);

    LinkedText* m_title;
    QPlainTextEdit* m_lines;
    SourceLocation m_where;
    QDateTime m_readAt;
    LatestTask<Parsed<Excerpt>> m_reading;
};

} // namespace faultmap
