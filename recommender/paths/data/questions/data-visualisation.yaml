# Model-written.
skill: Data visualisation
levels:
  beginner:
  - topic: Why and what to show
    ask: Four data sets share their means, variances and correlation. What can their scatter plots look like?
    answer: Very different
    wrong: [Exactly the same, Mirror images only, Straight lines only]
    why: Anscombe's quartet shows that summaries can hide curves and outliers, so plot the data.
  - topic: Why and what to show
    ask: What should decide the kind of chart?
    answer: The question that it must answer
    wrong: [The default of your tool, The number of colours, What looks newest]
    why: Comparison, distribution, relationship and change each suit different charts.
  - topic: Common charts
    ask: Which chart best shows the relationship between height and weight?
    answer: A scatter plot
    wrong: [A pie chart, A histogram, A stacked bar chart]
    why: Each person is a point, placed by both numbers.
  - topic: Common charts
    ask: Which chart best compares the sales of six products?
    answer: A bar chart
    wrong: [A line chart, A histogram, A box plot]
    why: Bars compare amounts across categories. A line would suggest an order that is not there.
  - topic: Common charts
    ask: In a histogram with equal bins, what does a bar's height show?
    answer: How many values are in its interval
    wrong: [The mean of the values that are in its interval, The largest value that is in its interval, How much the values changed over time]
    why: The bars count the observations in each bin.
  - topic: Common charts
    ask: A scatter plot's points fall from upper left to lower right. What does that show?
    answer: A negative association
    wrong: [A positive association, No association, That x causes y to fall]
    why: Larger x goes with smaller y. It does not show why.
  - topic: Plotting libraries
    ask: In ggplot2, what does `aes()` do?
    answer: Maps variables to visual properties
    wrong: [Sets the fonts and the background, Saves the plot, Loads the data]
    why: It says which column drives x, y, colour and so on.
  - topic: Plotting libraries
    ask: In ggplot2, which layer draws a scatter plot?
    answer: '`geom_point()`'
    wrong: ['`geom_line()`', '`geom_histogram()`', '`geom_tile()`']
    why: Each geom is a kind of mark, and points make a scatter plot.
  intermediate:
  - topic: Change over time
    ask: On a logarithmic y axis, what does a straight rising line over time mean?
    answer: Growth by a constant percentage
    wrong: [Growth by a constant amount, Growth that is coming to a stop, No growth]
    why: Equal distances on that axis are equal ratios.
  - topic: Change over time
    ask: Which best shows a trend in monthly figures over ten years?
    answer: A line chart
    wrong: [A pie chart for each year, A histogram, A treemap]
    why: A line keeps the order of time and makes the slope easy to see.
  - topic: Maps
    ask: Why shade a map of regions by crimes per person and not by total crimes?
    answer: Totals mostly show population
    wrong: [Totals cannot be shown in colour, Rates are free from sampling error, Rates keep small regions out of view]
    why: More people means more of nearly everything, so rates make regions comparable.
  - topic: Maps
    ask: What does a heatmap use to show each cell's value?
    answer: Colour
    wrong: [Length, Angle, Area]
    why: Position gives the row and column, and colour the value.
  - topic: Clear design
    ask: Which do people compare most accurately?
    answer: Positions on a common scale
    wrong: [The angles of slices, Areas of circles, Shades of a colour]
    why: That is why bars and dots are usually clearer than pies and bubbles.
  - topic: Clear design
    ask: Which palette suits values that run above and below a meaningful zero?
    answer: Diverging
    wrong: [Sequential, Categorical, Rainbow]
    why: Two hues that meet at a neutral middle show both direction and size.
  - topic: Networks and text
    ask: In a network diagram, what does an edge stand for?
    answer: A link between two items
    wrong: [An item with no links, The border around a cluster, An outlier]
    why: Nodes are the items, and edges their relationships.
  - topic: Interactive charts
    ask: What is brushing and linking?
    answer: A selection in one view shows in others
    wrong: [Lines are smoothed and then joined, Charts share a web address, Colours fade]
    why: It lets you follow the same records through several charts.
  advanced:
  - topic: Large and 3D data
    ask: A million points make a scatter plot one solid blob. What helps most?
    answer: Showing density in bins
    wrong: [Using larger markers, Joining the points with lines, Adding a grid]
    why: Counting the points in each cell shows the structure that overplotting hides.
  - topic: Large and 3D data
    ask: Why are 3D bars a poor choice for simple comparisons?
    answer: Perspective distorts their heights
    wrong: [They cannot be given different colours, They need a third variable to be drawn, They leave no room for labelled axes]
    why: Depth adds no information, and near bars hide far ones.
  - topic: Large and 3D data
    ask: A long signal is thinned to one sample in a thousand for drawing. What is most at risk?
    answer: Brief spikes
    wrong: [The long-term trend, The overall mean, The units]
    why: Keeping each interval's minimum and maximum preserves them.
  - topic: Large and 3D data
    ask: What is an isosurface?
    answer: The points of a volume that share a value
    wrong: [The outer boundary of a volume, A flat slice, A map projection]
    why: It is the 3D counterpart of a contour line.
  - topic: Many dimensions and uncertainty
    ask: What does t-SNE try hardest to preserve?
    answer: Which points are near neighbours
    wrong: [The gaps between clusters, The clusters' sizes, The original axes]
    why: Sizes of clusters, and gaps between them, can mislead in such a plot.
  - topic: Many dimensions and uncertainty
    ask: In a parallel coordinates plot, how is one record drawn?
    answer: As a line across the axes
    wrong: [As one of the vertical axes, As a dot on the first of the axes, As a small panel of its own]
    why: Each variable has an axis, and the line crosses it at the record's value.
  - topic: Many dimensions and uncertainty
    ask: As a sample grows, what happens to error bars that show the standard error of the mean?
    answer: They tend to shrink
    wrong: [They tend to grow, They settle at the data's spread, They turn lopsided]
    why: The standard error falls with the square root of the sample size. The standard deviation does not.
  - topic: Many dimensions and uncertainty
    ask: What makes small multiples easy to compare?
    answer: The same scales in each panel
    wrong: [A different chart type in each panel, Scales fitted closely to each panel, A different palette in each panel]
    why: With shared axes, the same position means the same value everywhere.
