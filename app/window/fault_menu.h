#pragma once

#include "app/window/workbench.h"

class QMenu;

namespace faultmap {

/// Fills a menu with every fault that the parts can have, and those of what they belong to.
void fillFaultMenu(QMenu& menu, Workbench& workbench, const std::vector<Part>& parts, QWidget* window);

/// Asks for a fault in the command line's spelling.
void askForFault(Workbench& workbench, FaultKind kind, const QString& spelling, QWidget* window);

/// So that an ampersand in a name does not become a mnemonic.
QString menuText(QString text);

} // namespace faultmap
