// Counts the spots of channel 2 in each nucleus of channel 1, in 3-D, for all TIFFs of a folder, as
// in docs/tutorial.md. The argument is the folder. The results go into its subfolder "counts".

folder = getArgument();
if (folder == "")
    folder = getDirectory("Choose a folder of hyperstacks");
if (!endsWith(folder, "/") && !endsWith(folder, File.separator))
    folder = folder + File.separator;
output = folder + "counts" + File.separator;
names = Array.sort(Array.filter(getFileList(folder), "(.*\\.[tT][iI][fF][fF]?$)"));
if (names.length == 0)
    exit("There is no TIFF in " + folder + "\nChoose the folder that holds the hyperstacks.");

// Outlines that are there already, perhaps corrected by hand, are kept.
for (i = 0; i < names.length; i++) {
    stem = folder + File.getNameWithoutExtension(names[i]);
    if (!File.exists(stem + ".zip") && !File.exists(stem + ".roi"))
        outlineNuclei(folder + names[i], stem + ".zip");
}

run("Batch Encode Spikes...", "folder=[" + folder + "] output=[" + output + "] write_codes=false"
    + " write_spots write_counts channels=2 in_3d");

// One table for all images.
all = File.open(output + "all-counts.csv");
for (i = 0; i < names.length; i++) {
    rows = split(File.openAsString(output + names[i] + ".counts.csv"), "\r\n");
    if (i == 0)
        print(all, "image," + rows[0]);
    for (row = 1; row < rows.length; row++)
        print(all, "\"" + replace(names[i], "\"", "\"\"") + "\"," + rows[row]);
}
File.close(all);
Table.open(output + "all-counts.csv");

function outlineNuclei(image, outlines) {
    open(image);
    run("Select None");
    run("Duplicate...", "duplicate channels=1 frames=1");
    run("Z Project...", "projection=[Average Intensity]");
    setAutoThreshold("Otsu dark");
    roiManager("reset");
    earlierRows = nResults;
    run("Analyze Particles...", "size=200-Infinity pixel add");
    IJ.deleteRows(earlierRows, nResults - 1);
    if (roiManager("count") == 0)
        exit("No nucleus was found in " + image + "\nChange the threshold or the size in this macro.");
    roiManager("save", outlines);
    close();
    close();
    close();
}
