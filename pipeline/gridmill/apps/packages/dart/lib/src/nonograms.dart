import 'c_interface.dart';

/// `finished`: the filled cells are the clue's blocks. `broken`: no further marks can make them so.
enum LineStatus { open, finished, broken }

typedef MarksCheck = ({bool isSolved, List<LineStatus> rows, List<LineStatus> columns});
typedef SettledCell = ({int row, int column, bool isFilled});

List<List<int>> _clues(List<dynamic> json) => [for (final clue in json) List.from(clue)];

/// A line of a release's puzzle files.
class Puzzle {
  Puzzle.fromJson(Json json)
    : id = json['id'],
      rows = _clues(json['rows']),
      columns = _clues(json['columns']),
      solution = List.from(json['solution']),
      difficulty = json['difficulty'],
      date = json['date'],
      title = json['title'],
      author = json['author'],
      copyright = json['copyright'],
      licence = json['licence'];

  final String id;
  final List<List<int>> rows;
  final List<List<int>> columns;

  /// Rows of `#` (filled) and `.` (empty).
  final List<String> solution;
  final String difficulty;

  /// A daily's day on the player's own calendar, as YYYY-MM-DD.
  final String? date;

  /// Show these with the puzzle: its licence may demand it.
  final String? title, author, copyright, licence;
}

class Hint {
  Hint.fromJson(Json json)
    : status = json['status'],
      explanation = json['explanation'],
      technique = json['technique'],
      cells = [
        for (final cell in json['cells'])
          (row: cell['row'], column: cell['column'], isFilled: cell['value'] == 'filled'),
      ];

  /// `step`, `mistake`, `dead_end`, `solved`, `stuck`, `ambiguous` or `contradiction`.
  final String status;
  final String explanation;
  final String? technique;

  /// All that the explanation settles.
  final List<SettledCell> cells;
}
