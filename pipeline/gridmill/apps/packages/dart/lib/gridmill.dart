/// The word game, its AI and the nonogram hints, over Gridmill's C interface.
library;

export 'src/background_ai.dart' show BackgroundAi;
export 'src/c_interface.dart' show GridmillError, Json;
export 'src/engine.dart' show Engine, filesFor;
export 'src/game.dart';
export 'src/moves.dart';
export 'src/nonograms.dart';
