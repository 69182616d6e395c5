"""German."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        ab aber alle allem allen aller allerdings alles als also am an andere anderem anderen
        anderer anderes anders ans auch auf aufs aus außer außerdem bald bei beide beiden beim
        bereits bevor bin bis bisher bist bzw ca d.h da dabei dadurch dafür dagegen daher damals
        damit danach dann daran darauf daraus darf darin darüber darum darunter das dass davon davor
        dazu dein deine deinem deinen deiner dem demnach den denen denn dennoch deren derzeit
        deshalb dessen dich die dies diese diesem diesen dieser dieses dir doch dort du durch durfte
        dürfen dürfte eben eher eigene eigenen eigentlich ein eine einem einen einer eines einige
        einigen einmal er erst es etwa etwas euch euer eure fast ganz gar gegen gegenüber gewesen
        geworden gibt gab hab habe haben hast hat hatte hatten hätte hätten her hier hin hinter ich
        ihm ihn ihnen ihr ihre ihrem ihren ihrer ihres immer indem innerhalb ins ist ja je jede
        jedem jeden jeder jedes jedoch jemand jene jenen jener jetzt kann kannst kaum können könne
        könnte könnten konnte konnten laut lassen lässt mal man manche mehr mehrere mehreren mein
        meine meinem meinen meiner mich mir möchte muss müsse müssen musste mussten nach nachdem
        neben nichts niemand noch nun nur ob obwohl oder oft per pro schon sehr sei seien seid sein
        seine seinem seinen seiner seines seit selbst sich sie sind so sogar solche solchen soll
        sollen sollte sollten sondern sonst sowie sowohl statt trotz trotzdem u.a über um uns unser
        unsere unserem unseren unserer unter usw viel viele vielen vielleicht vor während wann war
        wäre wären waren warum was weder wegen weil weiter weitere weiteren welche welchem welchen
        welcher welches wem wen wenig weniger wenn wer werde werden wie wieder will wir wird wo
        wobei wohl wollen wollte worden wurde wurden würde würden z.b zudem zuletzt zunächst zuvor
        zwar zwischen sagt sagte sagten
    """,
    negations="nicht kein keine keinem keinen keiner keines nie niemals ohne",
    links="der des für im in mit und vom von zu zum zur",
    weak="""
        sagen erklärt erklärte teilte berichtet berichtete heißt hieß geht ging kommt kam macht
        machen gemacht steht prozent euro million millionen milliarden uhr jahr jahre jahren jahres
        heute gestern rund zwei drei vier fünf sechs sieben acht neun zehn montag dienstag mittwoch
        donnerstag freitag samstag sonntag
    """,
)
