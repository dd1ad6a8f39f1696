#pragma once

#include "widgets/panels/linked_text.h"

class QLineEdit;
class QPushButton;
class QScrollArea;
class QTreeWidget;

/// What the pages of the import dialog are made of.
namespace faultmap {

QTreeWidget* makeImportList(const QString& objectName, const QStringList& headings);
QLineEdit* makeImportField(const QString& objectName, const QString& placeholder);
/// One that Enter does not press unless it has the focus.
QPushButton* makeImportButton(const QString& text);
QScrollArea* makeScrolling(LinkedText* text, const QString& name);

/// Plain text as a tooltip, which Qt might otherwise take for HTML.
QString plainTooltip(const QString& text);
/// A paragraph for each, worst first. Each says its line, and its file too if `withFiles`.
void addDiagnostics(Markup& markup, std::vector<Diagnostic> diagnostics, bool withFiles);

} // namespace faultmap
