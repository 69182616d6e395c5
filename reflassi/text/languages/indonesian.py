"""Indonesian, and with it most of Malay."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        ada adalah agar akan aku anda antara apa apabila apakah atas atau bagaimana bagi bahkan
        bahwa banyak beberapa begitu berapa bila bisa boleh dalam dapat daripada demikian dengan dia
        hanya harus hingga ia ialah ini itu jadi jika juga kalau kami kamu kapan karena kata ke
        kembali kemudian kepada kerana ketika kita lagi lain lalu lebih maka mana masih maupun
        melalui memang mengapa menjadi menurut mereka merupakan meski mungkin namun oleh pada paling
        para pernah pula pun saat saja sama sambil sampai sangat saya sebagai sebelum sebuah secara
        sedang sehingga sejak sekitar selain selalu selama seluruh sementara semua sendiri seorang
        seperti serta setelah setiap siapa suatu sudah tapi telah tentang terhadap tersebut tetapi
        ujar yaitu yakni yang
    """,
    negations="tidak tak bukan belum jangan tanpa tiada",
    links="dan dari di untuk",
    weak="""
        mengatakan katanya ujarnya melakukan membuat persen rp rupiah ribu juta miliar tahun hari
        kemarin satu dua tiga empat lima
    """,
)
