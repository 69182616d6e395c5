"""Write small Excel workbooks, whole or with their XML damaged."""

import io
import zipfile

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
STRINGS = f"""<sst {MAIN}><si><t>a_x000D_\n_x005F_x000D_</t></si>
    <si><r><t>東京</t></r><r><t xml:space="preserve"> tower</t></r><rPh><t>とう</t></rPh></si>
    <si><t>{"long " * 200}</t></si></sst>"""
STYLES = f"""<styleSheet {MAIN}><numFmts><numFmt numFmtId="164" formatCode="d/m/yy h:mm"/>
    <numFmt numFmtId="165" formatCode='[Red]0 "days"'/></numFmts><cellXfs><xf numFmtId="0"/>
    <xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>"""


def row(number, *texts):
    cells = "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)
    return f'<row r="{number}">{cells}</row>'


def links(targets):
    each = [f'<Relationship Id="{t}" Type="{KINDS}/{kind}" Target="{t}"/>' for t, kind in targets]
    package = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{package}">{"".join(each)}</Relationships>'


def workbook(sheets, is_1904=False, is_bare=False, compression=zipfile.ZIP_DEFLATED, damage=bytes):
    """`sheets` has the rows of each by its name. One called "hidden" is so."""
    state = {"hidden": 'state="hidden"'}
    listed = [f'<sheet name="{n}" {state.get(n, "")} r:id="/xl/{n}.xml"/>' for n in sheets]
    targets = [(f"/xl/{name}.xml", "worksheet") for name in sheets]
    targets += [] if is_bare else [("strings.xml", "sharedStrings"), ("styles.xml", "styles")]
    parts = {
        "_rels/.rels": links([("xl/book.xml", "officeDocument")]),
        "xl/book.xml": f"""<workbook {MAIN} xmlns:r="{KINDS}">
            <workbookPr date1904="{is_1904:d}"/><sheets>{"".join(listed)}</sheets></workbook>""",
        "xl/_rels/book.xml.rels": links(targets),
        "xl/strings.xml": STRINGS,
        "xl/styles.xml": STYLES,
    }
    for name, rows in sheets.items():
        parts[f"xl/{name}.xml"] = f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), damage(text.encode()), compression)
    return data.getvalue()
