#pragma once

#include "app/window/notice_bar.h"

namespace faultmap {

class Document;

/// Says above the views when they are not those of the file or of the text, and offers the ways out.
class SourceBar : public NoticeBar {
    Q_OBJECT

public:
    explicit SourceBar(Document& document);
    /// The pane tells of the text's errors itself.
    void setPaneShown(bool shown);

signals:
    void sourceRequested();
    void saveRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QToolButton* m_load = nullptr;
    QToolButton* m_keep = nullptr;
    QToolButton* m_save = nullptr;
    QToolButton* m_show = nullptr;
    bool m_isPaneShown = false;
};

} // namespace faultmap
