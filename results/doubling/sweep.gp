# To draw this again, run `gnuplot sweep.gp` in its folder.
set encoding utf8
set datafile separator comma
set datafile columnheaders
set tics nomirror
set border 3 linecolor rgb '#444444'
set rmargin 2.5
set xlabel offset 0, 0.4
set ylabel offset 1, 0
set title offset 0, -0.4
set style line 1 linecolor rgb '#1f83c8' pointtype 5 pointsize 1.1 linewidth 2
set style line 2 linecolor rgb '#009e73' pointtype 9 pointsize 1.1 linewidth 2
set key bmargin center horizontal Left reverse samplen 2 height 1
set grid linetype 1 linecolor rgb '#e4e4e4'
width = 760
height = 380
if (GPVAL_VERSION >= 6) { set pointintervalbox 0 }
has_png = strstrt(GPVAL_TERMINALS, 'pngcairo') && height < 32000

do for [format in has_png ? 'svg png' : 'svg'] {
if (format eq 'svg') {
    set terminal svg size width,height noenhanced font 'sans,13' background 'white'
} else {
    set terminal pngcairo size width,height noenhanced font 'sans,10'
}
set output 'sweep.' . format
set multiplot layout 1,1 scale 0.552632,1 title 'Elo at each value, with a 95% band' font (format eq 'svg' ? 'sans,17' : 'sans,13')
set ylabel 'Elo'

set title 'othello'
bottom = -93
top = 987
set yrange [bottom:top]
set logscale x
set xrange [194.791144915:20534.814361]
set xlabel 'nodes a move (log scale)'
set xtics ('250' 250, '1k' 1000, '4k' 4000, '16k' 16000)
plot NaN notitle, \
    'sweep.csv' every ::0::3 using 'value':(strcol('elo_low') eq '' ? bottom : real(strcol('elo_low'))):(strcol('elo_high') eq '' ? top : real(strcol('elo_high'))) with filledcurves linestyle 1 fillstyle transparent solid 0.2 noborder notitle, \
    'sweep.csv' every ::0::3 using 'value':'elo' with linespoints linestyle 1 title 'alphabeta', \
    'sweep.csv' every ::4::7 using 'value':(strcol('elo_low') eq '' ? bottom : real(strcol('elo_low'))):(strcol('elo_high') eq '' ? top : real(strcol('elo_high'))) with filledcurves linestyle 2 fillstyle transparent solid 0.2 noborder notitle, \
    'sweep.csv' every ::4::7 using 'value':'elo' with linespoints linestyle 2 title 'ordered'

unset multiplot
unset output
}
