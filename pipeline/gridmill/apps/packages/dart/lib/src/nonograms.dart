import 'c_interface.dart';

/// A line is `finished` if its filled cells match its clue, and `broken` if they never can.
enum LineStatus { open, finished, broken }

typedef MarksCheck = ({bool isSolved, List<LineStatus> rows, List<LineStatus> columns});
typedef SettledCell = ({int row, int column, bool isFilled});

List<List<int>> _clues(List<dynamic> json) => [for (final clue in json) List.from(clue)];

/// The titles of a puzzle, or of a pack from its `nonograms/packs/NAME.json`.
class Titled {
  Titled.fromJson(Json json) : title = json['title'], titles = Map.from(json['titles'] ?? const {});

  /// For the languages that [titles] lacks.
  final String? title;

  /// By language code in small letters, such as `nl` or `pt-br`.
  final Map<String, String> titles;

  /// The title in a language, else in its base language (`nl` for `nl_BE`), else [title].
  String? titleIn(String language) {
    // Of an Accept-Language header only the first counts, since `title` may be in that language.
    final first = language.split(RegExp('[,;]')).first.trim();
    final parts = first.toLowerCase().split(RegExp('[-_]'));
    for (var count = parts.length; count > 0; count--) {
      final found = titles[parts.take(count).join('-')];
      if (found != null) return found;
    }
    return title;
  }
}

/// A line of a release's puzzle files. Show its title only after the solve.
class Puzzle extends Titled {
  Puzzle.fromJson(Json json)
    : id = json['id'],
      width = json['width'],
      height = json['height'],
      rows = _clues(json['rows']),
      columns = _clues(json['columns']),
      solution = List.from(json['solution']),
      difficulty = json['difficulty'],
      effort = json['effort'],
      techniques = List.from(json['techniques'] ?? const []),
      style = json['style'],
      date = json['date'],
      author = json['author'],
      copyright = json['copyright'],
      licence = json['licence'],
      super.fromJson(json);

  final String id;
  final int width, height;
  final List<List<int>> rows;
  final List<List<int>> columns;

  /// Rows of `#` (filled) and `.` (empty).
  final List<String> solution;
  final String difficulty;
  final int effort;

  /// The simplest first. Empty if they were not recorded.
  final List<String> techniques;

  /// Null for a plain pattern and for a curator's picture.
  final String? style;

  /// A daily's day on the player's own calendar, as YYYY-MM-DD.
  final String? date;

  /// Show these with the puzzle: its licence may demand it.
  final String? author, copyright, licence;
}

class Hint {
  Hint.fromJson(Json json)
    : status = json['status'],
      explanation = json['explanation'],
      row = json['row'],
      column = json['column'],
      value = json['value'],
      line = json['line'],
      technique = json['technique'],
      cells = [
        for (final cell in json['cells'])
          (row: cell['row'], column: cell['column'], isFilled: cell['value'] == 'filled'),
      ];

  /// `step`, `mistake`, `dead_end`, `solved`, `stuck`, `ambiguous` or `contradiction`.
  final String status;
  final String explanation;

  /// The cell that the hint is about, if any.
  final int? row, column;

  /// What that cell must be: `filled` or `empty`.
  final String? value;

  /// `row` or `column`: the line whose clue shows it.
  final String? line;
  final String? technique;

  /// All that the explanation settles.
  final List<SettledCell> cells;
}
