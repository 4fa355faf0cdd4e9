// The icons that a view may name. Only these reach the bundle.

export {
  Archive, ArrowLeft, Bell, BellOff, BellRing, BookOpen, Check, ChevronRight, CircleHelp, Clock, CloudCheck, Copy,
  Delete, Dices, Download, Ellipsis, Eye, EyeOff, Flag, Flame, Footprints, Hourglass, House, Link, Maximize, Menu,
  Merge, Moon, Pause, Pencil, Play, Plus, Redo2, RefreshCw, Rewind, ScrollText, Settings, Share2, Shield, Skull,
  SlidersHorizontal, Sparkles, Sunrise, Table2, Tent, Trash2, TriangleAlert, Trophy, Tv, Undo2, Upload, Volume2, VolumeX, X, Zap,
} from "lucide";
