#pragma once

namespace tictactoe::online {

/// Asks the system for enough open files, and gives how many of the `wanted` connections fit.
///
/// It keeps some files back for the database and for saying "503". A process with none left cannot
/// accept a connection even to refuse it, and the client would hang.
[[nodiscard]] int makeRoomForConnections(int wanted);

}  // namespace tictactoe::online
