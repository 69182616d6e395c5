"""Turkish. Capitals and foreign keyboards confuse ı with i, so the two are one letter here."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator

from ..tokens import NO_SPACE
from .grammar import Grammar, first_apostrophe


def _part_suffixes(tokens: Iterable[str], function_words: Container[str]) -> Iterator[str]:
    """İzmir'de is a name and its suffixes, but don't, beside English, is one word (LANG-10)."""
    for token in tokens:
        at = first_apostrophe(token)
        if at and token.casefold().replace("’", "'") not in function_words:
            yield from (token[:at], NO_SPACE, token[at:])
        else:
            yield token


GRAMMAR = Grammar(
    function_words="""
        acaba ait ama ancak arasında artık aslında aynı ayrıca az bana bazen bazı belki ben beni
        benim beri bile bir biraz birçok biri birkaç birlikte biz bize bizim böyle bu buna bunda
        bundan bunlar bunlara bunların bunu bunun burada buraya bütün çok çünkü da daha de dedi defa
        değin dek diğer diğeri diye dolayı eden eder ederek edildi edilen edilir ediyor eğer en
        etmek etti fakat gibi göre hâlâ hangi hatta hem hemen henüz hep hepsi her herhangi herkes
        içinde ilgili ilişkin ise işte itibaren kadar karşı kendi kendine kendini kendisi kez ki kim
        kimse lütfen mi mı mu mü nasıl ne neden nedeniyle nedir nerede nereye niçin o olabilir
        olacağını olacak olan olanlar olarak oldu olduğu olduğundan olduğunu olmak olması olmuş olsa
        olsun olup olur oluyor ona önce ondan onlar onlara onların onu onun orada öyle oysa pek
        rağmen sadece sana sen senin şey şimdi siz size sizin sonra şöyle şu şunu tarafından tüm
        üzere üzerinde üzerine var vardır vb veya veyahut ya yani yerine yine yoksa zaten
    """,
    negations="değil değildir yok yoktur hiç hiçbir asla olmadan",
    links="için ile ve",
    weak="""
        söyledi belirtti açıkladı yaptı yapılan yüzde lira tl bin milyon milyar yıl yılında bugün
        dün iki üç dört beş
    """,
    variants=(("\u0307", ""), ("ı", "i"), ("â", "a"), ("î", "i"), ("û", "u")),  # İ folds to i + dot
    mend=_part_suffixes,
    cut=6,  # Turkish roots are long, and five letters confuse too many
)
