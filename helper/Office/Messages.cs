using System.Collections.Generic;
using System.Runtime.Serialization;

namespace DshComputer
{
    // src/helper/workbook-protocol.ts describes the fields.
    [DataContract]
    public sealed class WorkbookArgs
    {
        [DataMember] public int window;
        [DataMember] public string sheet;
        [DataMember] public string range;
    }

    [DataContract]
    public sealed class WorkbookResult
    {
        [DataMember] public List<SheetInfo> sheets = new List<SheetInfo>();
        [DataMember] public string activeSheet;
        [DataMember] public string decimalSign;
        [DataMember] public string listSign;
        [DataMember] public bool calculatesByHand;
    }

    [DataContract]
    public sealed class SheetInfo
    {
        [DataMember] public string name;
        [DataMember] public bool hidden;
        [DataMember] public string used;
    }

    [DataContract]
    public sealed class CellCursor
    {
        [DataMember] public string focus;
        [DataMember(EmitDefaultValue = false)] public string sheet;
        [DataMember(EmitDefaultValue = false)] public string cell;
        [DataMember(EmitDefaultValue = false)] public string selection;
        [DataMember(EmitDefaultValue = false)] public string format;
        [DataMember] public bool grouped;
    }

    [DataContract]
    public sealed class RangeFacts
    {
        [DataMember] public string reference;
        [DataMember] public string extent;
        [DataMember] public bool locked;
        [DataMember(EmitDefaultValue = false)] public string format;
        [DataMember(EmitDefaultValue = false)] public string shown;
    }

    [DataContract]
    public sealed class CellsResult
    {
        [DataMember] public List<Cell> cells = new List<Cell>();
    }

    [DataContract]
    public sealed class Cell
    {
        [DataMember] public int row;
        [DataMember] public int column;
        [DataMember] public string kind;
        [DataMember] public string value;
        [DataMember(EmitDefaultValue = false)] public string formula;
        [DataMember(EmitDefaultValue = false)] public string relative;
    }
}
