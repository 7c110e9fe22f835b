/// The word game, its AI, reviews and ratings, and the nonogram hints, over Gridmill's C interface.
library;

export 'src/background_ai.dart' show BackgroundAi;
export 'src/c_interface.dart' show GridmillError, Json;
export 'src/engine.dart' show Engine, filesFor;
export 'src/game.dart' hide endingNamed;
export 'src/moves.dart';
export 'src/nonograms.dart';
export 'src/ratings.dart';
export 'src/review.dart';
export 'src/statistics.dart';
