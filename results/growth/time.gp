# To draw this again, run `gnuplot time.gp` in its folder.
set encoding utf8
set datafile separator comma
set datafile columnheaders
set tics nomirror
set border 3 linecolor rgb '#444444'
set rmargin 2.5
set xlabel offset 0, 0.4
set ylabel offset 1, 0
set title offset 0, -0.4
set style line 1 linecolor rgb '#d55e00' pointtype 7 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 3 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
set key bmargin center horizontal Left reverse samplen 2 height 1
set grid linetype 1 linecolor rgb '#e4e4e4'
width = 840
height = 920
if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'time.' . format
set multiplot layout 2,2 scale 1,1 title 'Time against depth; × is the branching factor' font (format eq 'svg' ? 'sans,17' : 'sans,13')

set title 'connect4'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:14.4]
set xtics 1
set logscale y
set yrange [0.999e-8:1.001e-1]
set ytics ('10 ns' 1e-8, '100 ns' 1e-7, '1 µs' 1e-6, '10 µs' 1e-5, '100 µs' 1e-4, '1 ms' 1e-3, '10 ms' 1e-2, '100 ms' 1e-1)
set xlabel 'depth (plies)'
set ylabel 'mean time (log scale)'
plot NaN notitle, \
    'means.csv' every ::0::6 using 'depth':(3.350644e-04 * 6.709155**(column('depth') - 5.5)) with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::0::6 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax' . '  ×6.71', \
    'means.csv' every ::7::15 using 'depth':(3.709106e-04 * 3.957225**(column('depth') - 7.0)) with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::7::15 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta' . '  ×3.96', \
    'means.csv' every ::16::29 using 'depth':(1.290257e-03 * 2.293558**(column('depth') - 10.5)) with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::16::29 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered' . '  ×2.29', \
    'theory.csv' every ::0::13 using 'depth':'seconds' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::14::27 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

set title 'othello'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:10.4]
set xtics 1
set logscale y
set yrange [0.999e-7:1.001e-1]
set ytics ('100 ns' 1e-7, '1 µs' 1e-6, '10 µs' 1e-5, '100 µs' 1e-4, '1 ms' 1e-3, '10 ms' 1e-2, '100 ms' 1e-1)
set xlabel 'depth (plies)'
set ylabel 'mean time (log scale)'
plot NaN notitle, \
    'means.csv' every ::30::34 using 'depth':(3.943237e-04 * 11.823388**(column('depth') - 4.0)) with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::30::34 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax' . '  ×11.8', \
    'means.csv' every ::35::41 using 'depth':(4.628534e-04 * 5.213481**(column('depth') - 5.5)) with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::35::41 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta' . '  ×5.21', \
    'means.csv' every ::42::51 using 'depth':(2.210319e-03 * 3.192507**(column('depth') - 7.5)) with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::42::51 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered' . '  ×3.19', \
    'theory.csv' every ::28::37 using 'depth':'seconds' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::38::47 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

set title 'chess'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:7.4]
set xtics 1
set logscale y
set yrange [0.999e-7:1.001e-1]
set ytics ('100 ns' 1e-7, '1 µs' 1e-6, '10 µs' 1e-5, '100 µs' 1e-4, '1 ms' 1e-3, '10 ms' 1e-2, '100 ms' 1e-1)
set xlabel 'depth (plies)'
set ylabel 'mean time (log scale)'
plot NaN notitle, \
    'means.csv' every ::52::54 using 'depth':(1.921780e-04 * 32.982306**(column('depth') - 2.5)) with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::52::54 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax' . '  ×33.0', \
    'means.csv' every ::55::59 using 'depth':(1.932087e-03 * 13.203251**(column('depth') - 4.0)) with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::55::59 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta' . '  ×13.2', \
    'means.csv' every ::60::66 using 'depth':(4.092665e-03 * 5.376985**(column('depth') - 5.5)) with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::60::66 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered' . '  ×5.38', \
    'theory.csv' every ::48::54 using 'depth':'seconds' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::55::61 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

set title 'kalah'
set label 1 '' at graph 0.5, graph 0.5 center
set xrange [0.6:15.4]
set xtics 2
set logscale y
set yrange [0.999e-8:1.001e-1]
set ytics ('10 ns' 1e-8, '100 ns' 1e-7, '1 µs' 1e-6, '10 µs' 1e-5, '100 µs' 1e-4, '1 ms' 1e-3, '10 ms' 1e-2, '100 ms' 1e-1)
set xlabel 'depth (plies)'
set ylabel 'mean time (log scale)'
plot NaN notitle, \
    'means.csv' every ::67::74 using 'depth':(2.306854e-04 * 4.821358**(column('depth') - 6.0)) with lines linestyle 1 linewidth 1 notitle, \
    'means.csv' every ::67::74 using 'depth':'seconds' with points linestyle 1 linewidth 1 title 'minimax' . '  ×4.82', \
    'means.csv' every ::75::85 using 'depth':(5.170371e-04 * 2.922282**(column('depth') - 8.5)) with lines linestyle 2 linewidth 1 notitle, \
    'means.csv' every ::75::85 using 'depth':'seconds' with points linestyle 2 linewidth 1 title 'alphabeta' . '  ×2.92', \
    'means.csv' every ::86::100 using 'depth':(2.976046e-03 * 2.175271**(column('depth') - 11.5)) with lines linestyle 3 linewidth 1 notitle, \
    'means.csv' every ::86::100 using 'depth':'seconds' with points linestyle 3 linewidth 1 title 'ordered' . '  ×2.18', \
    'theory.csv' every ::62::76 using 'depth':'seconds' with lines linecolor rgb '#555555' linewidth 1.3 dashtype 2 title 'full tree', \
    'theory.csv' every ::77::91 using 'depth':'seconds' with lines linecolor rgb '#a0808080' linewidth 5 title 'minimal tree'

unset multiplot
unset output
}
