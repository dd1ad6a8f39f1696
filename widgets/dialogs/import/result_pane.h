#pragma once

#include "widgets/dialogs/import/import_parts.h"
#include "widgets/dialogs/import/import_session.h"

namespace faultmap {

class Canvas;

/// The cluster that the files make: its counts and picture, over what was guessed and what is missing or would change.
class ResultPane : public QWidget {
    Q_OBJECT

public:
    explicit ResultPane(ImportSession& session, QWidget* parent = nullptr);

private:
    void showPreview();

    ImportSession& m_session;
    LinkedText* m_counts;
    Canvas* m_canvas;
    LinkedText* m_guesses;
    LinkedText* m_outlook;
};

} // namespace faultmap
