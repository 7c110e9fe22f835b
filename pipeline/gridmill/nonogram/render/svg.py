"""A drawing as SVG."""

from html import escape

from gridmill.nonogram.render.drawing import INK, PAPER, Drawing


def encode(drawing: Drawing) -> str:
    size = f'width="{drawing.width}" height="{drawing.height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {drawing.width} {drawing.height}" role="img" shape-rendering="crispEdges">',
        f"<title>{escape(drawing.title or 'Nonogram')}</title>",
        f'<rect {size} fill="{PAPER}"/>',
        *(
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'
            for x, y, width, height, colour in drawing.boxes
        ),
        f'<g font-family="sans-serif" text-anchor="middle" fill="{INK}">',
        *(
            f'<text x="{x}" y="{baseline}" font-size="{points}">{escape(text)}</text>'
            for x, baseline, text, points in drawing.labels
        ),
        "</g>",
        "</svg>",
    ]
    return "\n".join(lines) + "\n"
