"""HTML's named characters: all of HTML 4, and the common ones of HTML 5."""

__all__ = ["LEGACY", "MODERN"]

_LATIN_1 = (
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute "
    "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring "
    "AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml "
    "times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil "
    "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash "
    "ugrave uacute ucirc uuml yacute thorn yuml "
)
_CHARACTER_THEN_NAME = (
    "ΑAlpha ΒBeta ΧChi ‡Dagger ΔDelta ΕEpsilon ΗEta ΓGamma ΙIota ΚKappa ΛLambda ΜMu ΝNu ŒOElig ΩOmega ΟOmicron ΦPhi "
    "ΠPi ″Prime ΨPsi ΡRho ŠScaron ΣSigma ΤTau ΘTheta ΥUpsilon ΞXi ŸYuml ΖZeta ℵalefsym αalpha ∧and ∠ang ≈asymp "
    "„bdquo βbeta •bull ∩cap χchi ˆcirc ♣clubs ≅cong ↵crarr ∪cup ⇓dArr †dagger ↓darr δdelta ♦diams ∅empty "
    "\u2003emsp \u2002ensp εepsilon ≡equiv ηeta €euro ∃exist ƒfnof ∀forall ⁄frasl γgamma ≥ge ⇔hArr ↔harr ♥hearts "
    "…hellip ℑimage ∞infin ∫int ιiota ∈isin κkappa ⇐lArr λlambda ⟨lang ←larr ⌈lceil “ldquo ≤le ⌊lfloor ∗lowast ◊loz "
    "\u200elrm ‹lsaquo ‘lsquo —mdash −minus μmu ∇nabla –ndash ≠ne ∋ni ∉notin ⊄nsub νnu œoelig ‾oline ωomega "
    "οomicron ⊕oplus ∨or ⊗otimes ∂part ‰permil ⊥perp φphi πpi ϖpiv ′prime ∏prod ∝prop ψpsi ⇒rArr √radic ⟩rang →rarr "
    "⌉rceil ”rdquo ℜreal ⌋rfloor ρrho \u200frlm ›rsaquo ’rsquo ‚sbquo šscaron ⋅sdot σsigma ςsigmaf ∼sim ♠spades "
    "⊂sub ⊆sube ∑sum ⊃sup ⊇supe τtau ∴there4 θtheta ϑthetasym \u2009thinsp ˜tilde ™trade ⇑uArr ↑uarr ϒupsih "
    "υupsilon ℘weierp ξxi ζzeta \u200dzwj \u200czwnj 'apos ✓check ✗cross ☆star ★starf ☎phone !excl #num $dollar "
    "%percnt (lpar )rpar *ast +plus ,comma .period /sol :colon ;semi =equals ?quest @commat [lsqb ]rsqb \u005cbsol "
    "_lowbar `grave {lcub }rcub |vert ‐hyphen ‐dash №numero ≈approx "
)

# These also count without their semicolon.
LEGACY = {name: chr(code) for code, name in enumerate(_LATIN_1.split(), 160)}
for _name, _character in zip(["amp", "lt", "gt", "quot", "copy", "reg"], '&<>"©®'):
    LEGACY[_name] = LEGACY[_name.upper()] = _character

MODERN = {entry[1:]: entry[0] for entry in _CHARACTER_THEN_NAME.split(" ") if entry}
