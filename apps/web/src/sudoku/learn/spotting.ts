import type { TechniqueId } from '@deduce/coach';

/** How to find each technique on a board. Its `summary` says why it works. */
export const SPOTTING: Record<TechniqueId, string> = {
  'full-house':
    'Look for the fullest rows, columns and regions. In one with a single blank, count from 1 to 9 to find the missing digit.',
  'hidden-single':
    'Pick a digit that is on the board many times. In a region that lacks it, cross out the rows and columns that have it. If one blank cell is left, the digit goes there. Then try rows and columns in the same way.',
  'naked-single':
    'Pick a blank cell where a well-filled row, column and region meet. Count from 1 to 9, and drop each digit that the cell sees. If one digit is left, place it.',
  'direct-pointing':
    'As you scan a digit, notice a region where its two or three places are in a line. Cross out the rest of that line as if the digit were placed, and scan the next region along it.',
  'direct-claiming':
    'As you scan a digit, notice a line where its two or three places are in one region. Cross out the rest of that region, and check the other lines through it for a single place.',
  'direct-hidden-pair':
    'Look for two digits that are both ruled out of the same cells of a house, so that the same two cells are left for them. Treat those cells as filled, and scan the house again for its other digits.',
  'direct-hidden-triple':
    'Look for three digits that are all ruled out of the same cells of a house, so that three cells are left for them. Treat those cells as filled, and scan the house again for its other digits.',
  pointing:
    'Highlight one digit, and check each region. If its two or three places there are in a line, follow that line out of the region to find candidates to remove.',
  claiming:
    'Highlight one digit, and check each row and column. If its two or three places there are in one region, look in the rest of that region for candidates to remove.',
  'naked-pair':
    'Look for two cells of one house with the same two candidates and no others. If the two cells share a line and a region, check both.',
  'naked-triple':
    'In one house, look only at cells with two or three candidates. Find three that use just three digits, such as 12, 23 and 13.',
  'naked-quad':
    'In a house with many blanks, pass over cells with more than four candidates. Find four of the rest that use just four digits, such as 12, 23, 34 and 124.',
  'hidden-pair':
    'In one house, count the places of each missing digit. Find two digits that have two places each, in the same two cells. Other candidates in those cells disguise them.',
  'hidden-triple':
    'In one house, list the digits with only two or three places. Find three of them that keep to the same three cells. A digit need not be in all three.',
  'hidden-quad':
    'In a house with nearly every cell blank, list the digits with at most four places. Find four of them that keep to the same four cells.',
  'x-wing':
    'Highlight one digit, and find the rows where it has exactly two places. Two such rows whose places are the corners of a rectangle are an X-Wing. Remove the digit from the rest of the two columns.',
  swordfish:
    'Highlight one digit, and find the rows where it has two or three places. Look for three of them that use only three columns in all. Remove the digit from the rest of those columns.',
  jellyfish:
    'Highlight a digit that is placed in few cells, and find the rows where it has two to four places. Look for four of them that use only four columns in all.',
  'finned-x-wing':
    'Look for an X-Wing that is spoilt by one or two extra places, in the same region as one corner. Cover them with a finger, find what the X-Wing would remove, and keep to that region.',
  'finned-swordfish':
    'Look for three parallel lines that would be a Swordfish without one or two places in a single region. Find what the Swordfish would remove, and keep to that region.',
  'finned-jellyfish':
    'Look for four parallel lines that would be a Jellyfish without one or two places in a single region. Find what the Jellyfish would remove, and keep to that region.',
  'remote-pair':
    'Highlight the cells with two candidates. If four or more have the same pair, step from each to one that it sees, counting as you go. A cell that sees an odd one and an even one loses both digits.',
  skyscraper:
    'Highlight one digit, and find two rows with two places each. It looks like an X-Wing with one corner moved: two towers on one base, of different heights. Look at the cells that see both tops.',
  'two-string-kite':
    'Highlight one digit. Find a row and a column with two places each, whose near ends are different cells of one region. The cell where the far ends’ column and row cross loses the digit.',
  'turbot-fish':
    'Highlight one digit, and mark each house where it has two places, regions too. Find two of these pairs where an end of one sees an end of the other. Look at the cells that see both far ends.',
  'empty-rectangle':
    'Highlight one digit. Find a region where it keeps to a cross, an L or a T, so that four cells in a rectangle are empty of it. Follow each arm outwards to a crossing line with just two places.',
  'strong-links':
    'Highlight one digit, and look as for a skyscraper or a kite. But where a line has two or three places inside one region, count them as one place. If two links remove nothing, add a third.',
  'xy-wing':
    'Highlight the cells with two candidates. Look for three that use only three digits, such as 12, 13 and 23, where one sees both of the others. That one is the pivot.',
  'xyz-wing':
    'Start from a cell with three candidates. Look for a cell with two of them in its region, and one with a different two in its row or column. What you remove is in that same region and line.',
  'w-wing':
    'Find two cells with the same two candidates that do not see each other. For each of the two digits, look for a house where it has two places, one seeing each cell.',
  'unique-rectangle':
    'Find two cells in a line with the same two candidates. Look across for two more that complete a rectangle in just two regions, and have those candidates too. Then ask what the extra candidates must do.',
  'unique-loop':
    'When many cells have the same two candidates, walk from one to the next by rows, columns and regions. Look for a way back to the start that visits each house exactly twice, with few extra candidates.',
  'hidden-rectangle':
    'Start from a cell with two candidates, and find a rectangle in two regions whose corners all have them. At the opposite corner, check whether one of the two has just two places in both its row and its column.',
  'avoidable-rectangle':
    'Look for three corners of a rectangle, in two regions, that you filled yourself with only two digits. The fourth corner cannot complete the pattern. A given in any corner spoils it.',
  bug: 'Late in a puzzle, notice when every blank cell but one has two candidates. In that cell, find the candidate that appears three times in its row, column and region. That is its digit.',
  'simple-coloring':
    'Pick a digit that has just two places in many houses. Give one place a colour, its partner a second colour, and go on from each. Stop when a cell sees both colours, or one colour is twice in a house.',
  '3d-medusa':
    'Start as in simple colouring. Whenever you reach a cell with two candidates, give the other candidate the opposite colour, and follow that digit too. Watch for one colour twice in a cell, or twice for a digit in a house.',
  'sue-de-coq':
    'Where a line crosses a region, find two cells with four candidates between them, or three with five. Look for a cell with two of those digits along the line, and a cell with two others in the region.',
  'als-xz':
    'Start from a cell with two candidates, which is the smallest almost locked set. Look nearby for a few cells of one house that are also a set, and have both its digits. Check that it sees every place for one of them.',
  'aligned-exclusion':
    'Pick two cells that both see several cells with two candidates. Hold one candidate of the first, and try it with each candidate of the second. A pair of digits fails if it is all that one of those cells has.',
  'x-chain':
    'Highlight one digit, and mark each house where it has two places. Cross one such pair, step to a place that its end sees, and cross that place’s pair. After each pair, look for a candidate that sees both this end and your start.',
  'xy-chain':
    'Highlight the cells with two candidates. Suppose that one is not some digit, and follow what each cell then forces on the next. Stop when a cell is forced to be the digit that you started with.',
  aic: 'Suppose that a candidate is false, and take a strong link to one that is then true. Take a weak link to one that is then false, and repeat. After each strong link, ask what that end and your start both rule out.',
  'continuous-loop':
    'Whenever you build a chain, check whether its last true candidate rules out the one that you started from. If so, go round again, and at each weak link remove what both of its ends rule out.',
  'grouped-chain':
    'When a chain stalls because a digit has three or four places in a house, check whether all that remain lie where one line crosses one region. If so, treat them as one place, and go on.',
  'als-xy-wing':
    'Start from a small almost locked set as the middle; one cell with two candidates will do. For each of two of its digits, find another set that cannot have that digit if the middle does. Look for a digit that those two sets share.',
  'als-chain':
    'When a chain makes a candidate false and nothing follows, look at that cell’s houses. If it is in an almost locked set, and was the set’s only place for that digit, carry on with the set’s other digits.',
  'death-blossom':
    'Pick a stem with two or three candidates. For each, find an almost locked set in which the stem sees every place for that digit. Look for another digit that all of these sets have.',
  'forcing-chain':
    'Keep this for when nothing else works. Pick a candidate that would force a lot, such as one in a cell with two. Colour what follows, one single at a time, until something breaks or every case agrees.',
  'cage-single': 'Each time that you place a digit in a cage, check whether just one of its cells is still blank.',
  'cage-combination':
    'Start with small cages whose sums are very low or very high. Two cells of 3, 4, 16 or 17 have just one combination, and so do three cells of 6, 7, 23 or 24. Look again whenever a cage loses a candidate.',
  'rule-of-45':
    'Look for a house whose border the cages follow, but for one cell. Add up those cages, and compare the total with 45. Two houses side by side make 90, and three make 135.',
  'locked-in-cage':
    'List a cage’s combinations, and look for a digit that is in all of them. Or highlight a digit, and look for a house where all its places are in one cage: that cage has it there, and nowhere else.',
  'innies-outies':
    'Add up the cages of a house as for the rule of 45. If two or three cells are left over, work out their sum. It says most when it is very low or very high.',
  leftovers:
    'Lay a ruler between two rows or two columns, where the regions nearly follow it. Compare the few cells that stick out over it on one side with those on the other.',
  'common-peer':
    'Highlight one digit, and find a house where it has two or three places. If one is on a diagonal or in a cage, follow that too, and look for a cell that sees every one of the places.',
  rule: 'Look again at a rule’s cells whenever one loses a candidate. On a thermometer, as here, work up from the bulb with the lowest candidates, and down from the tip with the highest.',
  'least-and-most':
    'Look for a long arrow, or a sum that is very low or very high. Add up the smallest digits that its cells can take, and then the largest. If either is near the total, try each cell’s far-off candidates.',
  'must-hold':
    'Once a rule has few ways left to be filled, write them out, and look for a digit that is in every one. Then look for a cell that sees all of that digit’s places on the rule.',
  'combined-sums':
    'Look for a house in which arrows or other sums cover many cells. Write each sum down, and take it from 45. Then work out the least and the most of the cells that are left.',
  'crowded-partners':
    'Look for a cell on a German whisper whose two neighbours see each other. Try its 4 and its 6 first, as each has only one partner: 9 for the 4, and 1 for the 6.',
  parity:
    'Find a house that white dots or whispers cross. Colour the odd and the even cells, or the high and the low, and count how many of each the house still lacks. A white dot always takes one odd and one even.',
  'equal-cells':
    'Give one colour to cells that must be equal, such as the two ends of a palindrome. Then treat them as one cell that sees all that either does, and look for a house where they see every place for a digit.',
};
