import 'c_interface.dart';

enum Level { easy, medium, hard, expert }

/// A tile on the board. Rows and columns count from 0.
class Tile {
  const Tile(this.row, this.column, this.letter, {this.isBlank = false});

  Tile.fromJson(List<dynamic> json) : this(json[0], json[1], json[2], isBlank: json[3]);

  final int row;
  final int column;
  final String letter;
  final bool isBlank;

  List<Object> toJson() => [row, column, letter, isBlank];
}

sealed class Move {
  const Move();

  factory Move.fromJson(Json json) => switch (json['kind']) {
    'play' => Play.fromTiles(json['tiles']),
    'exchange' when json['tiles'] == null => Exchange('?' * json['count'], isHidden: true),
    'exchange' => Exchange(json['tiles']),
    'pass' => const Pass(),
    'timeout' => const Timeout(),
    'abandon' => Abandon(json['player']),
    final kind => throw FormatException('no such move: $kind'),
  };

  Json toJson();
}

class Play extends Move {
  const Play(this.tiles);

  Play.fromTiles(List<dynamic> json) : this([for (final tile in json) Tile.fromJson(tile)]);

  final List<Tile> tiles;

  @override
  Json toJson() => {'kind': 'play', 'tiles': tiles};
}

class Exchange extends Move {
  const Exchange(this.tiles, {this.isHidden = false});

  /// `?` is a blank.
  final String tiles;

  /// True for another player's exchange in a view. Only the length of [tiles] then counts.
  final bool isHidden;

  @override
  Json toJson() => {'kind': 'exchange', if (isHidden) 'count': tiles.length else 'tiles': tiles};
}

class Pass extends Move {
  const Pass();

  @override
  Json toJson() => {'kind': 'pass'};
}

/// The app's clock ran out on the player to move.
class Timeout extends Move {
  const Timeout();

  @override
  Json toJson() => {'kind': 'timeout'};
}

class Abandon extends Move {
  const Abandon(this.player);

  final int player;

  @override
  Json toJson() => {'kind': 'abandon', 'player': player};
}
