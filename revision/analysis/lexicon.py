"""Classes of English words that the parser does not tell apart. None is particular to a topic."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


MALE_NOUNS = _words(
    """man boy father son brother husband uncle nephew grandfather grandson king prince widower gentleman
    spokesman chairman businessman congressman councilman policeman fisherman salesman foreman mr mr. sir lord
    groom dad boyfriend guy"""
)
FEMALE_NOUNS = _words(
    """woman girl mother daughter sister wife aunt niece grandmother granddaughter queen princess widow lady
    spokeswoman chairwoman businesswoman congresswoman councilwoman actress nun mrs mrs. ms ms. miss dame
    midwife housewife bride waitress hostess mom mum girlfriend"""
)
_EITHER = _words(
    """person people child teenager teen youth adult baby parent friend neighbor neighbour colleague cousin
    student pupil graduate teacher professor lecturer researcher scholar expert analyst engineer architect
    doctor nurse surgeon patient lawyer attorney judge prosecutor defendant plaintiff witness juror suspect
    officer official detective investigator inspector auditor sheriff deputy guard soldier sailor pilot
    captain commander general colonel sergeant lieutenant president governor mayor minister senator secretary
    commissioner ambassador diplomat lawmaker legislator candidate voter citizen resident villager immigrant
    refugee leader chief director manager executive founder boss head supervisor administrator employee worker
    clerk assistant aide adviser advisor consultant accountant banker trader investor entrepreneur tycoon
    billionaire millionaire owner farmer grower shopkeeper merchant landlord tenant customer shopper consumer
    passenger driver traveler traveller visitor guest user subscriber reader viewer listener author writer
    reporter editor photographer actor singer musician painter poet dancer player coach athlete fan priest
    bishop pope monk rebel gunman thief burglar robber criminal crook attacker hacker intruder killer prisoner
    inmate victim survivor volunteer protester critic opponent supporter spokesperson representative
    programmer designer inventor mechanic cook chef waiter porter cashier dispatcher caretaker janitor veteran
    apprentice intern trustee treasurer principal dean chancellor smoker police staff personnel toddler infant
    kid twin sibling spouse fiance fiancee heir orphan referee umpire goalkeeper striker defender midfielder
    quarterback champion rookie medic paramedic nanny maid tutor mentor comrade hostage fugitive convict
    culprit spy envoy cadet recruit admiral cop chaplain rabbi imam pastor tourist pedestrian expatriate
    migrant celebrity"""
)
PERSON_NOUNS = MALE_NOUNS | FEMALE_NOUNS | _EITHER
OFFICES = _words("ceo cto cfo cio coo ciso cso vp chair")
# These name people and things alike ("the contractor", "the carrier"): neither "who" nor "which" is safe.
AGENT_NOUNS = _words(
    """contractor developer operator supplier vendor maker manufacturer producer provider builder buyer seller
    dealer broker publisher partner client member agent employer rival lender insurer regulator retailer
    distributor sponsor source target actor head general principal victim host star model peer party"""
)
ORGANISATION_NOUNS = _words(
    """company firm corporation business startup bank agency organization organisation group utility
    manufacturer maker retailer vendor airline carrier giant"""
)
TIME_NOUNS = _words(
    """time moment second minute hour day morning afternoon evening night week weekend month quarter year
    decade century spring summer autumn fall winter season period past future end start beginning meantime"""
)
# After "the", these need no earlier mention.
UNIQUE_NOUNS = _words(
    """world earth sun moon sky sea internet web public press media police government law economy market
    environment weather way fact case rest truth point industry future past wild"""
)
SHARES = _words("half third quarter percent % majority minority rest remainder other example")
# One of these is seldom the same as the last.
ABSTRACT_NOUNS = _words(
    """way thing fact case reason result point part rest number situation while idea question hundred thousand
    million population"""
)
# These place a thing in the order of the story, or in the writer's esteem, and do not say what it is.
RELATIVE_ADJECTIVES = _words(
    """new latest recent current previous earlier later first second third last next other same similar such
    further additional particular certain only own single whole entire original initial said aforementioned
    several many various numerous multiple few some actual specific different separate very good bad great
    interesting"""
)
# These are always of or for something, which the context implies.
RELATIONAL_NOUNS = _words(
    """developer author owner maker creator founder leader head chief director manager member spokesman
    spokeswoman spokesperson representative employee official victim part version copy number series result
    cause sample portion list variant"""
)
CORPORATE_SUFFIXES = _words(
    """inc inc. corp corp. co co. ltd ltd. llc plc ag gmbh sa corporation group company"""
)

NAME_PARTICLES = _words("van von de da del la le al bin -")

# Verbs whose clause is what their subject holds to be so.
SAYING_VERBS = _words(
    """say tell add report announce state explain note write warn confirm acknowledge admit reveal disclose
    claim allege argue insist assert contend maintain testify comment estimate predict conclude believe think
    suggest stress recall observe declare reply respond complain caution tweet point remark concede"""
)
REPORTING_VERBS = SAYING_VERBS | _words(
    "deny doubt suspect fear hope ask accuse speculate rumor rumour assume suppose dispute charge indicate"
)
STATIVE_VERBS = _words(
    """be have own hold contain include consist belong cost weigh measure remain stay seem appear live lack
    need want know like exist stand lead rank dominate depend mean involve cover serve work operate employ"""
)

# Words without which what is left claims more than the source did.
NEGATIVES = _words("not n't n’t no never neither nor none nothing nobody nowhere without cannot non")
CONDITIONS = _words(
    """if unless except excepting excluding barring provided providing assuming depending pending until
    otherwise whether only solely exclusively subject contingent conditional apart aside besides"""
)
HEDGES = _words(
    """may might could would allegedly alleged reportedly supposedly supposed purportedly purported apparently
    apparent seemingly presumably possibly possible probably probable perhaps maybe likely unlikely
    potentially suspected unconfirmed unverified unproven disputed falsely false wrongly mistakenly
    erroneously incorrectly untrue retracted theoretically theory hypothetical ostensibly according hardly
    barely scarcely rarely seldom almost nearly partly partially mostly mainly largely sometimes usually
    typically generally estimate estimated preliminary provisional unofficial least average"""
)
# These take back, or make unreal, what was said beside them.
RETRACTIONS = _words(
    """deny dispute reject retract withdraw dismiss overturn refute debunk contest false wrong mistake error
    hoax fake bogus lie exaggerate exaggeration overstate overestimate underestimate revoke annul rescind
    quash disprove discredit acquit toy placebo replica dummy forgery decoy counterfeit joke prank myth rumor
    rumour imitation simulation insignificant"""
)

# At the start of a sentence these lean on the one before.
CONNECTIVES = _words(
    """but and or so yet still however nevertheless nonetheless instead rather thus therefore hence
    consequently moreover furthermore additionally besides also plus likewise similarly conversely otherwise
    meanwhile then next later afterward afterwards finally lastly second secondly third thirdly alternatively
    accordingly worse again indeed thereafter subsequently"""
)
CONNECTIVE_PHRASES = (
    *("in addition", "as a result", "for example", "for instance", "in contrast", "by contrast", "in turn"),
    *("on the other hand", "in other words", "at the same time", "in response", "even so", "since then"),
    *("in fact", "in particular", "by comparison", "in comparison", "in return", "after all", "by then"),
    *("what's more", "what’s more", "on top of", "from there", "in the meantime", "either way"),
    *("at the time", "until then", "at that point", "on the contrary", "to that end", "in doing so"),
)
BACKWARD_ADVERBS = _words(
    """also too however instead therefore thus likewise nevertheless nonetheless meanwhile"""
)


# With one of these, a clause may be true of a time, a place or a kind, and not in general.
SCOPED = _words(
    """all every each any most only first last next again than still already yet ever always both same more
    less fewer percent % half"""
)
# These say nothing without the clause after them.
VAGUE_NOUNS = _words(
    """way thing one person man woman time place point stage level situation position state move step claim
    theory idea view decision question problem issue reason method approach manner sign chance"""
)
# What someone speaks in or at.
OCCASIONS = _words(
    """statement interview post blog email e-mail letter release conference briefing report notice advisory
    bulletin announcement message call phone telephone speech meeting hearing filing note memo tweet paper
    presentation alert article analysis update notification study survey"""
)
# Their object need not exist, or is refused for being of just that kind.
WANTING_VERBS = _words(
    """seek want need require request ask demand promise offer propose plan expect order consider imagine
    avoid prevent deny refuse lack miss await become call describe resemble"""
)
# An infinitive after their object completes them: "forced the ferry to turn".
STEERING_VERBS = _words(
    """use force cause allow enable permit prompt lead urge ask tell order require advise encourage persuade
    convince invite instruct warn take need give get set design leave find expect want help trick have"""
)
# An infinitive after these belongs to them: "a plan to dredge".
ENABLING_NOUNS = _words(
    """ability attempt effort plan way right power chance opportunity decision permission order request step
    measure need time demand failure offer proposal promise threat bid deal agreement deadline option reason
    means"""
)


# Their plural object is some of the kind, and not the whole kind.
FINDING_VERBS = _words(
    """find discover uncover unearth spot identify contain include receive obtain publish release"""
)

# These end like nouns for people, as "baker" and "tenant" do, and are things.
THINGS_LIKE_AGENTS = _words(
    """computer server router browser printer scanner laser reactor motor generator sensor monitor elevator
    tractor trailer container tanker freighter boiler heater filter meter tower paper newspaper letter chapter
    number order matter water river border center corner disaster weather winter summer quarter transfer offer
    answer power cancer fever murder dinner chamber layer folder buffer processor compiler interpreter cluster
    shelter theater fiber timber sector factor error door floor harbor corridor mirror color tumor rumor plant
    grant warrant restaurant variant pollutant account amount event accident incident patent percent rent
    content component current talent extent continent fee tree degree committee guarantee coffee knee"""
)

# Where one of these opens a name, the last word is no surname.
FAMILY_NAMES_FIRST = _words(
    """kim park lee choi moon ban xi li wang zhang liu chen yang huang zhao wu zhou hu mao deng ma tsai nguyen
    tran"""
)

# After these, "her" may be the one who gets something, and not its owner.
GIVING_VERBS = _words(
    """give lend offer award send pay owe grant hand show tell bring deny cost charge promise sell leave teach
    buy feed serve"""
)

# With no noun or "of" after them, these stand for something just told.
PRO_FORMS = _words(
    """both neither either others each none some many most all one two three half rest latter former result"""
)

# As participles these tell what a thing is, and set no condition on it.
DESCRIBING_VERBS = _words(
    """know dub name call title found build establish create design develop write author publish release
    launch discover locate headquarter bear own open track identify speak"""
)

# A noun with one of these waits for what comes after it.
ANNOUNCING = _words("one two three four following another something same this single only")
