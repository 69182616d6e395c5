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
        acaba ama ancak arasında artık aslında ayrıca aynı az bana bazı belki ben beni benim beri
        bile bir biraz birçok biri birkaç birlikte biz bize bizim böyle bu buna bunda bundan bunlar
        bunu bunun burada bütün çok çünkü da daha de defa diğer diye dolayı eden ederek edildi
        ediyor eğer en etmek etti fakat gibi göre hangi hatta hem hemen henüz hep hepsi her herhangi
        herkes içinde ilgili ise işte kadar karşı kendi kendisi kez ki kim mi mı mu mü nasıl ne
        neden nedeniyle nerede niçin o olacak olan olarak oldu olduğu olduğunu olmak olması olsa
        olup olur oluyor ona ondan onlar onların onu onun orada önce öyle pek rağmen sadece sana sen
        senin siz size sizin sonra şey şimdi şöyle şu tarafından tüm üzere üzerinde üzerine var
        vardır vb veya ya yani yine zaten dedi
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
