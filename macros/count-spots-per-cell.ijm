// Counts the spots of channel 2 in each nucleus of channel 1, in 3-D, as in docs/tutorial.md.
// It works on the current hyperstack; make-synthetic-cells.ijm draws one to try it on.

cells = getImageID();

run("Duplicate...", "duplicate channels=1 frames=1");
run("Z Project...", "projection=[Average Intensity]");
setAutoThreshold("Otsu dark");
roiManager("reset");
run("Analyze Particles...", "size=200-Infinity pixel add");
close();
close();

selectImage(cells);
run("Find Overlapping Spots...", "channels=2 in_3d=true count=true");

for (row = 0; row < Table.size("Spot Counts"); row++)
    print("Cell " + Table.get("roi", row, "Spot Counts") + ", frame " + Table.get("frame", row, "Spot Counts")
        + ": " + Table.get("spots", row, "Spot Counts") + " spots");
