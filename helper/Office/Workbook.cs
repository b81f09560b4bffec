using System;
using System.Linq;

namespace DshComputer
{
    /// <summary>Reads the workbook that one window of Excel shows.</summary>
    internal sealed class Workbook
    {
        private const string GridClass = "EXCEL7";
        private const int xlSheetVisible = -1;
        private const int xlCalculationManual = -4135;
        private const int xlDecimalSeparator = 3;
        private const int xlListSeparator = 5;

        /// <summary>The editor in a cell, and the formula bar.</summary>
        private static readonly string[] EditorClasses = { "EXCEL6", "EXCEL<" };
        private readonly ObjectModel model;
        private readonly Window frame;
        private readonly object view;
        private readonly WorkbookArgs args;

        private Workbook(ObjectModel model, Window frame, object view, WorkbookArgs args)
        {
            this.model = model;
            this.frame = frame;
            this.view = view;
            this.args = args;
        }

        public static void AddTo(MethodTable methods)
        {
            methods.Add<WorkbookArgs, WorkbookResult>("workbook", Reading(book => book.Outline()));
            methods.Add<WorkbookArgs, CellCursor>("cellCursor", (args, call) =>
            {
                Window frame = Window.Existing(args.window);
                RequireNoEditing(frame);
                return IsInNameBox(frame) ? new CellCursor { focus = "nameBox" } : Reading(book => book.Cursor())(args, call);
            });
            methods.Add<WorkbookArgs, RangeFacts>("rangeFacts", Reading(book => book.Facts()));
            methods.Add<WorkbookArgs, CellsResult>("cells", Reading(book => CellValues.Read(book.model, book.Range())));
        }

        private static Func<WorkbookArgs, Call, T> Reading<T>(Func<Workbook, T> read)
        {
            return (args, call) =>
            {
                Window frame = Window.Existing(args.window);
                // Before 2013 one frame holds all workbooks, with the active one on top.
                Window grid = frame.Descendants().FirstOrDefault(child => child.ClassName == GridClass && child.Visible);
                using (var model = new ObjectModel(grid, () => RequireNoEditing(frame), call))
                {
                    object view = grid.Exists ? model.OpenWindow() : null;
                    if (model.TryGet(view, "ActiveSheet") == null)
                    {
                        throw new HelperException(ErrorCode.PatternUnavailable, "{0} gives no access to a workbook, as on the start page or in Protected View", frame);
                    }
                    return read(new Workbook(model, frame, view, args));
                }
            };
        }

        private static bool IsInNameBox(Window frame)
        {
            return frame.Descendants().Any(bar => bar.ClassName == "EXCEL;" && bar.Contains(frame.Focus));
        }

        private static void RequireNoEditing(Window frame)
        {
            if (EditorClasses.Contains(frame.Focus.ClassName)) throw new HelperException(ErrorCode.Disabled, "a cell is being edited in {0}", frame.Focus.Root);
        }

        private WorkbookResult Outline()
        {
            object app = model.Get(view, "Application");
            bool ownSigns = false.Equals(model.Get(app, "UseSystemSeparators"));
            var result = new WorkbookResult
            {
                activeSheet = (string)model.Get(model.Get(view, "ActiveSheet"), "Name"),
                decimalSign = (string)(ownSigns ? model.Get(app, "DecimalSeparator") : model.Get(app, "International", xlDecimalSeparator)),
                listSign = (string)model.Get(app, "International", xlListSeparator),
                calculatesByHand = Number(app, "Calculation") == xlCalculationManual,
            };
            object sheets = Sheets();
            for (int position = 1, count = Number(sheets, "Count"); position <= count; position++)
            {
                object sheet = model.Get(sheets, "Item", position);
                result.sheets.Add(new SheetInfo
                {
                    name = (string)model.Get(sheet, "Name"),
                    hidden = Number(sheet, "Visible") != xlSheetVisible,
                    used = AddressOf(model.Get(sheet, "UsedRange")),
                });
            }
            return result;
        }

        private CellCursor Cursor()
        {
            // A chart sheet has no active cell, and a selected shape no address.
            object cell = model.TryGet(view, "ActiveCell");
            return new CellCursor
            {
                sheet = (string)model.Get(model.Get(view, "ActiveSheet"), "Name"),
                cell = AddressOf(cell),
                selection = AddressOf(model.TryGet(view, "Selection")),
                format = model.TryGet(cell, "NumberFormat") as string,
                grouped = Number(model.Get(view, "SelectedSheets"), "Count") > 1,
                focus = frame.Focus.ClassName == GridClass ? "sheet" : "elsewhere",
            };
        }

        private RangeFacts Facts()
        {
            object range = Range();
            bool isOne = !args.range.Contains(':');
            // A property of several cells is null where they differ.
            bool isProtected = true.Equals(model.Get(model.Get(range, "Worksheet"), "ProtectContents"));
            return new RangeFacts
            {
                reference = (string)model.Get(range, "AddressLocal", true, true, Number(model.Get(view, "Application"), "ReferenceStyle")),
                extent = AddressOf(isOne ? model.Get(range, "MergeArea") : range),
                locked = isProtected && !false.Equals(model.Get(range, "Locked")) && !true.Equals(model.TryGet(range, "AllowEdit")),
                format = model.TryGet(range, "NumberFormat") as string,
                shown = isOne ? model.TryGet(range, "Text") as string : null,
            };
        }

        private object Range()
        {
            object range = model.TryGet(model.TryGet(Sheets(), "Item", args.sheet), "Range", args.range);
            if (range == null) throw new HelperException(ErrorCode.TargetNotFound, "that sheet of {0} has no " + args.range, frame);
            return range;
        }

        private object Sheets()
        {
            return model.Get(model.Get(model.Get(view, "ActiveSheet"), "Parent"), "Worksheets");
        }

        private string AddressOf(object range)
        {
            return model.TryGet(range, "Address", false, false) as string;
        }

        private int Number(object owner, string property)
        {
            return Convert.ToInt32(model.Get(owner, property), null);
        }
    }
}
