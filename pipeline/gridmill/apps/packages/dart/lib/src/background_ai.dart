import 'dart:async';
import 'dart:isolate';

import 'engine.dart';
import 'game.dart';
import 'moves.dart';
import 'review.dart';

typedef _Files = Map<String, List<int>>;
typedef _Task = Object? Function(Engine);

/// The AI and the coach on an isolate of their own, so that the screen stays alive while they
/// think. It does one task at a time, in the order asked.
class BackgroundAi {
  BackgroundAi._(this._tasks);

  final SendPort _tasks;
  bool _isClosed = false;

  /// Takes what an [Engine] takes. Call [close] when done, or the program never ends.
  static Future<BackgroundAi> start({
    String? library,
    Map<String, List<int>> files = const {},
  }) async {
    final replies = ReceivePort();
    await Isolate.spawn(_serve, (replies.sendPort, library, files), debugName: 'gridmill');
    return BackgroundAi._(await _answerIn(replies) as SendPort);
  }

  Future<Move> move(GameState state, Level level, int seed, {bool allowVulgar = false}) async =>
      await _run(_choosing(state, level, seed, allowVulgar)) as Move;

  /// As [Engine.review].
  Future<Review> review(
    GameState state, {
    String? coach,
    bool quick = false,
    int seed = 0,
    List<String>? names,
  }) async => await _run(_reviewing(state, coach, quick, seed, names)) as Review;

  Future<void> addEdition(String id, Map<String, List<int>> files) => _run(_adding(id, files));

  /// Ends the isolate, once it has answered all that was asked.
  void close() {
    _isClosed = true;
    _tasks.send(null);
  }

  Future<Object?> _run(_Task task) {
    if (_isClosed) throw StateError('the AI is closed');
    final replies = ReceivePort();
    _tasks.send((replies.sendPort, task));
    return _answerIn(replies);
  }
}

// Made out here, since a closure takes its surroundings along to the other isolate.
_Task _choosing(GameState state, Level level, int seed, bool allowVulgar) =>
    (engine) => engine.aiMove(state, level, seed, allowVulgar: allowVulgar);

_Task _reviewing(GameState state, String? coach, bool quick, int seed, List<String>? names) =>
    (engine) => engine.review(state, coach: coach, quick: quick, seed: seed, names: names);

_Task _adding(String id, _Files files) => (engine) {
  engine.addEdition(id, files);
  return null;
};

Future<Object?> _answerIn(ReceivePort replies) async {
  final (answer, error) = await replies.first as (Object?, Object?);
  if (error != null) throw error;
  return answer;
}

Future<void> _serve((SendPort, String?, _Files) setup) async {
  final (ready, library, files) = setup;
  final Engine engine;
  try {
    engine = Engine(library: library, files: files);
  } catch (error) {
    return ready.send((null, error));
  }
  final tasks = ReceivePort();
  ready.send((tasks.sendPort, null));
  await for (final message in tasks) {
    if (message == null) break;
    final (replies, task) = message as (SendPort, _Task);
    try {
      replies.send((task(engine), null));
    } catch (error) {
      replies.send((null, error));
    }
  }
  engine.close();
}
