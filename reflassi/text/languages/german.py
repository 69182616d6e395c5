"""German."""

from .grammar import Grammar

GRAMMAR = Grammar(
    function_words="""
        ab aber alle allein allem allen aller allerdings alles als also am an andere anderem anderen
        anderer andererseits anderes anders angesichts ans anstatt auch auf aufgrund aufs aus außer
        außerdem außerhalb bald bei beide beiden beides beim bereits besonders bevor bin bis bisher
        bislang bist bzw ca d.h da dabei dadurch dafür dagegen daher damals damit danach daneben
        dann daran darauf daraus darf darin darüber darum darunter das dass davon davor dazu dein
        deine deinem deinen deiner dem demnach den denen denn dennoch denselben deren derselbe
        derzeit deshalb dessen dich die dies diese dieselbe diesem diesen dieser dieses dir doch
        dort dorthin dran drauf du durch durchaus dürfen durfte dürfte dürften eben ebenfalls ebenso
        ehe eher eigene eigenen eigentlich ein eine einem einen einer einerseits eines einige
        einigen einiger einiges einmal entlang entweder er erst es etwa etwas euch euer eure euren
        falls fast freilich gab ganz gar gegen gegenüber genau genug gerade gesagt gewesen geworden
        gibt gleich hab habe haben habt hast hat hatte hätte hatten hätten her hier hin hingegen
        hinter hinzu ich ihm ihn ihnen ihr ihre ihrem ihren ihrer ihres immer indem infolge
        innerhalb ins insbesondere insgesamt inzwischen irgendwie ist ja je jede jedem jeden
        jedenfalls jeder jedes jedoch jemand jene jenem jenen jener jenes jetzt jeweils kann kannst
        kaum könne können konnte könnte konnten könnten lassen lässt laut lediglich ließ mag mal man
        manche manchen manchmal mehr mehrere mehreren mein meine meinem meinen meiner meines meist
        meisten mich mindestens mir mittlerweile möchte möchten muss müsse müssen musst musste
        müsste mussten müssten nach nachdem nämlich natürlich neben nichts niemand noch nochmal nun
        nur ob obwohl oder offenbar oft per pro sagt sagte sagten schon sehr sei seid seien sein
        seine seinem seinen seiner seines seit seitdem selbst sich sie sind so sobald sogar solange
        solche solchen solcher solches soll solle sollen sollte sollten somit sondern sonst soweit
        sowie sowohl statt stets trotz trotzdem u.a über überhaupt um ums uns unser unsere unserem
        unseren unserer unseres unter usw viel viele vielen vielleicht vor voraus vorerst während
        wann war wäre waren wären warum was weder wegen weil weiter weitere weiteren weiterer
        weiteres weiterhin welche welchem welchen welcher welches wem wen wenig wenige wenigen
        weniger wenn wer werde werden weshalb wie wieder wieso will wir wird wirst wo wobei wodurch
        woher wohin wohl wolle wollen wollte wollten womit wonach worden wurde würde wurden würden
        z.b zudem zufolge zugleich zuletzt zumal zumindest zunächst zurück zusammen zuvor zwar
        zwischen
    """,
    negations="nicht kein keine keinem keinen keiner keines nie niemals ohne",
    links="der des für im in mit und vom von zu zum zur",
    weak="""
        sagen erklärt erklärte teilte berichtet berichtete heißt hieß geht ging kommt kam macht
        machen gemacht steht prozent euro million millionen milliarden uhr jahr jahre jahren jahres
        heute gestern rund zwei drei vier fünf sechs sieben acht neun zehn montag dienstag mittwoch
        donnerstag freitag samstag sonntag betont betonte meint meinte gehen kommen gekommen stehen
        liegt liegen lag sieht sehen zeigt zeigte gilt geben gegeben nehmen nimmt bleibt bleiben
        machte tun handelt vergangenen letzten nächsten kommenden erstmals deutlich
    """,
)
